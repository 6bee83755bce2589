import type { ReactNode } from "react";
import type { Point, Size } from "./layout";
import type { PaperGame } from "./paper-game";

/** How far a back runs past the cut, and so how far the printer may drift. It is half a wave. */
const BLEED = 2.5;
const BACK_ID = "paper-back";

/** Waves that meet those of the neighbours exactly. They hide a face that would shine through. */
function waves({ width, height }: Size): string {
  const wave = `q${BLEED / 2} -1.5 ${BLEED} 0${`t${BLEED} 0`.repeat(width / BLEED + 1)}`;
  return Array.from({ length: height / BLEED + 2 }, (_, row) => `M${-BLEED} ${(row - 0.5) * BLEED}${wave}`).join("");
}

/** The one back that every piece has. It has no border, which would show a drift. */
export function BackDrawing({ game: { piece, back } }: { game: PaperGame }): ReactNode {
  return (
    <g id={BACK_ID}>
      <path d={waves(piece)} fill="none" stroke={back.lines} strokeWidth={0.7} />
      <back.Emblem />
    </g>
  );
}

export function Backs({ places, game: { piece, back } }: { places: readonly Point[]; game: PaperGame }): ReactNode {
  const width = piece.width + 2 * BLEED;
  const height = piece.height + 2 * BLEED;
  return (
    <>
      <path
        d={places.map(({ x, y }) => `M${x - BLEED} ${y - BLEED}h${width}v${height}h${-width}Z`).join("")}
        fill={back.ground}
      />
      {places.map(({ x, y }) => (
        <use key={`${x} ${y}`} href={`#${BACK_ID}`} x={x} y={y} />
      ))}
    </>
  );
}
