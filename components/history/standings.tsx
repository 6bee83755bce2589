import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { seatNames } from "./seat-names";

/** By rank rather than by points, since whoever left comes last whatever their seat went on to score. */
export function Standings({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  const { outcome, players, scores } = match;
  if (!outcome) return null;
  const places = seatNames(match, t)
    .map((name, seat) => ({ name, seat, rank: outcome.ranks[seat] ?? 0, points: scores[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <ol aria-label={t("history:review.standings")} className="flex flex-wrap gap-x-5 gap-y-1">
      {places.map(({ seat, ...place }) => (
        <li key={seat} className={outcome.winners.includes(seat) ? "font-bold" : undefined}>
          {t("history:review.place", { ...place, departure: players[seat]?.departure ?? "none" })}
        </li>
      ))}
    </ol>
  );
}
