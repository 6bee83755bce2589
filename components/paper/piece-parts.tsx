import type { ReactNode } from "react";
import type { Point, Size } from "./layout";

export const INK = "#111";
/** The width of a broad letter, as a share of the font's size. */
const LETTER_WIDTH = 0.68;
const FRAME_INSET = 2.5;

/** A line of text around `x`, made smaller if a translation would not fit into `width`. */
export function Label({ x, y, width, size, text }: Point & { width: number; size: number; text: string }): ReactNode {
  const fontSize = Math.min(size, width / (text.length * LETTER_WIDTH));
  return (
    <text x={x} y={y} textAnchor="middle" fontSize={fontSize} fontWeight={600} fill={INK} className="font-display">
      {text}
    </text>
  );
}

/** It stays clear of the cut, since colour on a piece's edge could be seen from behind. */
export function Frame({ piece, colour }: { piece: Size; colour: string }): ReactNode {
  return (
    <rect
      x={FRAME_INSET}
      y={FRAME_INSET}
      width={piece.width - 2 * FRAME_INSET}
      height={piece.height - 2 * FRAME_INSET}
      rx={3}
      fill="none"
      stroke={colour}
      strokeWidth={1}
    />
  );
}

const RAINBOW_ID = "paper-rainbow";

/** SVG cannot fill a shape with the CSS gradient that the screen's pieces have. */
export const paintOf = (background: string): string =>
  background.startsWith("#") ? background : `url(#${RAINBOW_ID})`;

export function RainbowPaint(): ReactNode {
  return (
    <linearGradient id={RAINBOW_ID} x2={1} y2={1}>
      {["#ff6b6b", "#ffd23f", "#5fd27d", "#5b9dff"].map((colour, index) => (
        <stop key={colour} offset={0.2 + 0.2 * index} stopColor={colour} />
      ))}
    </linearGradient>
  );
}
