import { clsx } from "clsx";
import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { PlayerPicture } from "../match/player-picture";
import { ownSeat } from "./verdict";

interface ScoreCountProps {
  readonly match: MatchView;
  /** The points that the count has reached. */
  shown(seat: number): number;
  detail(seat: number): ReactNode;
}

/** By rank, so that whoever left is last whatever their points. A screen reader is given the final totals at once. */
export function ScoreCount({ match, shown, detail }: ScoreCountProps): ReactNode {
  const t = useWords();
  const { ranks = [], winners = [] } = match.outcome ?? {};
  const rows = match.players.map((player, seat) => ({ player, seat, rank: ranks[seat] ?? 0 }));
  return (
    <ol aria-label={t("match:standings.label")} className="min-w-0 space-y-2">
      {rows
        .sort((a, b) => a.rank - b.rank)
        .map(({ player, seat }) => {
          const who = { you: seat === ownSeat(match) ? "yes" : "no", name: player.name };
          const isWinner = match.seats > 1 && winners.includes(seat);
          return (
            <li
              key={seat}
              className={clsx("space-y-1 rounded-2xl border px-3 py-2", isWinner ? "border-cue" : "border-line")}
            >
              <div className="flex items-center gap-2">
                <h3 className="flex min-w-0 items-center gap-2 text-lg">
                  <PlayerPicture player={player} className="size-9" />
                  <span className="min-w-0 truncate">{t("match:seat", who)}</span>{" "}
                  {isWinner && (
                    <Crown role="img" aria-label={t("match:standings.winner")} className="size-5 shrink-0 text-cue" />
                  )}
                  <span className="sr-only">{t("match:points", { points: match.scores[seat] ?? 0 })}</span>
                </h3>
                <span
                  aria-hidden
                  translate="no"
                  data-count
                  className="ml-auto font-display text-3xl font-semibold leading-none tabular-nums"
                >
                  {t.number(shown(seat))}
                </span>
              </div>
              {player.departure && match.seats > 1 && (
                <p className="text-sm font-bold text-warn">{t(`match:left.${player.departure}`, who)}</p>
              )}
              {detail(seat)}
            </li>
          );
        })}
    </ol>
  );
}
