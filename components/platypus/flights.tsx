import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Cue } from "../match/cues";
import type { Flight } from "./presenter";
import { TileBack, TileFace } from "./tile-art";

const FLIGHT_MS = 750;

function centreOf(place: string): string | undefined {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function FlyingTile({ from, to, face, delay }: Flight & { delay: number }): ReactNode {
  const tile = useRef<HTMLSpanElement>(null);
  const [hasLanded, setHasLanded] = useState(false);
  useLayoutEffect(() => {
    const path = {
      translate: [centreOf(from) ?? "", centreOf(to) ?? ""],
      scale: [1, 1.25, 0.7],
      opacity: [1, 1, 1, 0],
    };
    const flight = tile.current?.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "both" });
    flight?.addEventListener("finish", () => setHasLanded(true));
    return () => flight?.cancel();
  }, [from, to, delay]);
  if (hasLanded) return null;
  return (
    <span
      ref={tile}
      data-flight
      className="pointer-events-none fixed -top-7 -left-7 z-20 w-14 drop-shadow-lg motion-reduce:hidden"
    >
      {face ? <TileFace face={face} /> : <TileBack />}
    </span>
  );
}

/** Tiles that travel across the table to show what a move did. Give it a new key for each step. */
export function Flights({ cues }: { cues: readonly Cue<readonly Flight[]>[] }): ReactNode {
  return cues
    .flatMap(({ at = 0, motion = [] }) => motion.map((flight) => ({ ...flight, delay: at })))
    .map((flight, index) => <FlyingTile key={index} {...flight} />);
}
