import type { ReactNode } from "react";
import type { Point, Size } from "./layout";
import { INK } from "./piece-parts";

const GAP = 1;
const LENGTH = 4;

const edges = (starts: readonly number[], length: number): number[] => [
  ...new Set(starts.flatMap((start) => [start, start + length])),
];

/** Ticks outside the pieces, to lay a ruler on, and a faint cross at each corner for when those have been cut off. */
export function CutMarks({ places, piece }: { places: readonly Point[]; piece: Size }): ReactNode {
  const xs = edges(
    places.map(({ x }) => x),
    piece.width,
  );
  const ys = edges(
    places.map(({ y }) => y),
    piece.height,
  );
  const ticks = [
    ...xs.map((x) => `M${x} ${Math.min(...ys) - GAP}v${-LENGTH}M${x} ${Math.max(...ys) + GAP}v${LENGTH}`),
    ...ys.map((y) => `M${Math.min(...xs) - GAP} ${y}h${-LENGTH}M${Math.max(...xs) + GAP} ${y}h${LENGTH}`),
  ];
  const crosses = xs.flatMap((x) => ys.map((y) => `M${x - 1.5} ${y}h3M${x} ${y - 1.5}v3`));
  return (
    <>
      <path d={ticks.join("")} stroke={INK} strokeWidth={0.2} />
      <path d={crosses.join("")} stroke="#888" strokeWidth={0.15} />
    </>
  );
}
