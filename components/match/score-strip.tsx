import { clsx } from "clsx";
import { Eye, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Cue } from "./cues";
import { seatName } from "./names";
import { PlayerPicture } from "./player-picture";
import type { Seating } from "./session";

interface ScoreStripProps {
  readonly match: Seating;
  readonly scores: readonly number[];
  readonly turn: number | null;
  /** The step that is playing, whose points are shown beside the score that they raise. */
  readonly cues?: readonly Cue[];
  /** What a game pins to a seat's picture. */
  badge?(seat: number): ReactNode;
  /** How far a seat is from its next points, or from winning. */
  progress?(seat: number): ReactNode;
}

function SeatCard({
  match,
  scores,
  turn,
  cues = [],
  badge,
  progress,
  seat,
}: ScoreStripProps & { seat: number }): ReactNode {
  const t = useWords();
  const player = match.players[seat];
  const points = scores[seat] ?? 0;
  const gained = cues.find(({ gain }) => gain?.seat === seat)?.gain?.points ?? 0;
  const isCrowded = scores.length > 2;
  return (
    <li
      data-place={`seat ${seat}`}
      aria-current={seat === turn || undefined}
      className={clsx(
        "relative grid min-w-0 grid-cols-[auto_minmax(0,1fr)_auto] content-center items-center rounded-2xl border py-1 leading-none motion-safe:transition",
        isCrowded ? "px-1 lg:px-2" : "gap-x-1.5 pr-2 pl-1",
        seat === turn
          ? "border-accent bg-accent-soft ring-2 ring-accent forced-colors:outline-3"
          : "border-line bg-card",
      )}
    >
      <span
        className={clsx(
          "truncate py-0.5 font-bold",
          isCrowded ? "col-span-3 row-start-2 text-xs" : "col-start-2 row-start-1 text-sm/none",
        )}
      >
        {player?.hasLeft && (
          <LogOut role="img" aria-label={t("match:players.hasLeft")} className="mr-1 inline size-3.5" />
        )}
        {player?.hasOpenRecall && <Eye role="img" aria-label={t("match:help.has")} className="mr-1 inline size-3.5" />}
        <span>{t(seatName(match, seat))}</span>
      </span>
      <span className="sr-only">{t("match:points", { points })}</span>
      <span
        key={points}
        aria-hidden
        translate="no"
        className={clsx(
          "col-start-3 row-start-1 font-display font-semibold tabular-nums",
          isCrowded ? "text-lg/none" : "text-2xl/none",
          gained > 0 && "motion-safe:animate-pop",
        )}
      >
        {points}
      </span>
      <span className={clsx("relative col-start-1 row-start-1 flex", isCrowded ? "pr-2" : "row-span-2")}>
        {player && <PlayerPicture player={player} className={isCrowded ? "size-6" : "size-10"} />}
        {badge?.(seat)}
      </span>
      {progress && <span className={isCrowded ? "col-span-3" : "col-span-2"}>{progress(seat)}</span>}
      {gained > 0 && (
        <span
          aria-hidden
          translate="no"
          className="absolute -top-2.5 right-7 z-10 rounded-full bg-good px-1.5 py-0.5 font-display text-sm/none font-semibold text-page motion-safe:animate-pop forced-colors:border"
        >
          +{gained}
        </span>
      )}
    </li>
  );
}

export function ScoreStrip(props: ScoreStripProps): ReactNode {
  const t = useWords();
  return (
    <ol aria-label={t("match:scores")} className="grid auto-cols-fr grid-flow-col gap-1.5">
      {props.scores.map((_, seat) => (
        <SeatCard key={seat} {...props} seat={seat} />
      ))}
    </ol>
  );
}
