import { clsx } from "clsx";
import type { ReactNode } from "react";
import { colourOf, type Face, type Word, wordOf } from "@/games/platypus/public";
import { COLOUR_ART, GLYPHS } from "./art";

const TILE =
  "block aspect-square w-full rounded-[16%] shadow-[inset_0_-0.14em_0_rgb(0_0_0/0.25)] forced-color-adjust-none";

function GlyphPath({ word, transform }: { word: Word; transform?: string }): ReactNode {
  return (
    <path
      d={GLYPHS[word]}
      transform={transform}
      fill="none"
      stroke="currentColor"
      strokeWidth={2.6}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

export function Glyph({ word }: { word: Word }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24">
      <GlyphPath word={word} />
    </svg>
  );
}

export function TileFace({ face }: { face: Face }): ReactNode {
  const { shape, background, ink } = COLOUR_ART[colourOf(face)];
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={TILE} style={{ background, color: ink }} fill="currentColor">
      <path d={shape} transform="translate(11 17) scale(1.3)" />
      <GlyphPath word={wordOf(face)} transform="translate(50 13) scale(1.6)" />
      <text x={50} y={83} textAnchor="middle" fontSize={27} fontWeight={600} className="font-display">
        {wordOf(face)}
      </text>
    </svg>
  );
}

/** A platypus, swimming by. */
export function TileBack({ label }: { label?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={clsx(TILE, "bg-[#4b3aa6]")}>
      <g fill="none" stroke="#6957cf" strokeWidth={3} strokeLinecap="round">
        <path d="M14 72q6 5 12 0t12 0 12 0 12 0 12 0 12 0M32 83q6 5 12 0t12 0 12 0" />
      </g>
      <path d="M66 52c2-9 9-15 17-13s7 11 1 17-12 7-18 6Z" fill="#6957cf" />
      <path d="M33 64c-2-15 8-24 20-24s20 9 20 24Z" fill="#9180f0" />
      <path d="M41 53c-8 0-13 2-22 2-5 0-7 2-7 5s3 5 8 5h22Z" fill="#f2a33c" />
      <circle cx={46} cy={50} r={2.6} fill="#221c38" />
      {label && (
        <text x={9} y={24} fontSize={18} fontWeight={700} fill="#d9d1ff">
          {label}
        </text>
      )}
    </svg>
  );
}

/** How many tiles a cell or a deck holds. */
export function CountBadge({ count }: { count: number }): ReactNode {
  return (
    <span
      aria-hidden
      className="absolute -top-1 -right-1 grid h-5 min-w-5 place-items-center rounded-full bg-ink px-1 text-xs font-extrabold text-page forced-colors:border"
      translate="no"
    >
      {count}
    </span>
  );
}
