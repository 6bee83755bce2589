import { clsx } from "clsx";
import type { ReactNode } from "react";
import { colourOf, type Face, type Word, wordOf } from "@/games/platypus/public";
import { COLOUR_ART, GLYPHS } from "./art";

const TILE = "block aspect-square w-full rounded-[16%] shadow-[inset_0_-0.14em_0_rgb(0_0_0/0.25)]";

export const faceName = (face: Face): string => `${colourOf(face)} ${wordOf(face)}`;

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

/** A platypus, swimming towards you. */
export function TileBack({ label }: { label?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={clsx(TILE, "bg-[#4b3aa6]")}>
      <g fill="none" stroke="#6957cf" strokeWidth={3} strokeLinecap="round">
        <path d="M20 68c4 12 16 17 30 17s26-5 30-17" />
      </g>
      <path d="M28 54a22 24 0 0 1 44 0v6H28Z" fill="#7f6ce6" />
      <path d="M41 54h18c4 4 9 9 9 14 0 6-8 8-18 8s-18-2-18-8c0-5 5-10 9-14Z" fill="#b4a6fb" />
      <path d="M40 47v1M60 47v1M46 67v.5M54 67v.5" stroke="#32257d" strokeWidth={4.5} strokeLinecap="round" />
      {label && (
        <text x={9} y={24} fontSize={18} fontWeight={700} fill="#d9d1ff">
          {label}
        </text>
      )}
    </svg>
  );
}

/** A face-up tile that is only there to be looked at. */
export function Tile({ face, className = "w-10" }: { face: Face; className?: string }): ReactNode {
  return (
    <span role="img" aria-label={faceName(face)} className={clsx("block shrink-0", className)}>
      <TileFace face={face} />
    </span>
  );
}

export function Tiles({ faces, className }: { faces: readonly Face[]; className?: string }): ReactNode {
  return (
    <span className="flex flex-wrap gap-0.5">
      {faces.map((face, index) => (
        <Tile key={index} face={face} className={className} />
      ))}
    </span>
  );
}

/** How many tiles a cell or a deck holds. */
export function CountBadge({ count }: { count: number }): ReactNode {
  return (
    <span
      aria-hidden
      className="absolute -top-1 -right-1 grid h-5 min-w-5 place-items-center rounded-full bg-ink px-1 text-xs font-extrabold text-page"
    >
      {count}
    </span>
  );
}
