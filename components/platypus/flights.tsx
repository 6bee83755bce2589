import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import type { Cue } from "../match/cues";
import { Sparks } from "../match/sparks";
import type { Flight } from "./presenter";
import { TileBack, TileFace } from "./tile-art";

/** The share of its cue's time for which a tile is in the air. */
const IN_THE_AIR = 0.6;
const SPARKS_PER_POINT = 3;

function centreOf(place: string): string | undefined {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function FlyingTile({ from, to, face, delay, duration }: Flight & { delay: number; duration: number }): ReactNode {
  const tile = useRef<HTMLSpanElement>(null);
  const [hasLanded, setHasLanded] = useState(false);
  useEffect(() => {
    const path = {
      translate: [centreOf(from) ?? "", centreOf(to) ?? ""],
      scale: [1, 1.25, 0.7],
      opacity: [1, 1, 1, 0],
    };
    const flight = tile.current?.animate(path, { duration, delay, easing: "ease-in-out", fill: "both" });
    flight?.addEventListener("finish", () => setHasLanded(true));
    return () => flight?.cancel();
  }, [from, to, delay, duration]);
  if (hasLanded) return null;
  return (
    <span
      ref={tile}
      data-flight
      className="pointer-events-none fixed -top-7 -left-7 z-20 w-14 opacity-0 drop-shadow-lg motion-reduce:hidden"
    >
      {face ? <TileFace face={face} /> : <TileBack />}
    </span>
  );
}

/** Sparks where scored tiles land: the more points, the more of them. */
function Landing({ seat, points, delayMs }: { seat: number; points: number; delayMs: number }): ReactNode {
  const [translate] = useState(() => centreOf(`seat ${seat}`));
  return (
    <span aria-hidden style={{ translate }} className="fixed top-0 left-0 z-20">
      <Sparks count={SPARKS_PER_POINT * points} delayMs={delayMs} />
    </span>
  );
}

/** Tiles that travel across the table to show what a move did. Give it a new key for each step. */
export function Flights({ cues }: { cues: readonly Cue<readonly Flight[]>[] }): ReactNode {
  return cues.map(({ at = 0, ms, motion = [], gain }, cue) => (
    <Fragment key={cue}>
      {motion
        .filter(({ peekAt }) => peekAt === undefined)
        .map((flight, index) => (
          <FlyingTile key={index} {...flight} delay={at} duration={IN_THE_AIR * ms} />
        ))}
      {gain && <Landing {...gain} delayMs={at + 0.4 * ms} />}
    </Fragment>
  ));
}
