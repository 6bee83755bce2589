import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { narrateDeparture, seatName } from "./names";
import type { MatchState } from "./session";

/** The result by rank, so that whoever left is last whatever their points. `detail` is the game's part of a row. */
export function Standings({ match, detail }: { match: MatchState; detail?(seat: number): ReactNode }): ReactNode {
  const t = useWords();
  const { ranks = [], winners = [] } = match.outcome ?? {};
  const rows = ranks.map((rank, seat) => ({ rank, seat, cause: match.players[seat]?.departure }));
  return (
    <ol aria-label={t("match:standings.label")} className="space-y-2">
      {rows
        .sort((a, b) => a.rank - b.rank)
        .map(({ seat, cause }) => (
          <li key={seat} className="space-y-2 rounded-2xl border border-line bg-card p-3">
            <h3 className="flex items-center gap-2 text-lg">
              {winners.includes(seat) && (
                <Trophy aria-label={t("match:standings.winner")} className="size-5 text-warn" />
              )}
              <span className="min-w-0 grow truncate">{t(seatName(match, seat))}</span>{" "}
              <span className="shrink-0">{t("match:points", { points: match.scores[seat] ?? 0 })}</span>
            </h3>
            {cause && <p className="text-sm font-bold text-warn">{t(narrateDeparture(match, { seat, cause }))}</p>}
            {detail?.(seat)}
          </li>
        ))}
    </ol>
  );
}
