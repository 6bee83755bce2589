import { clsx } from "clsx";
import { memo, type ReactNode, type SVGProps } from "react";
import { useWords } from "#words";
import { colourOf, type Face, type Word, wordName, wordOf } from "@/games/platypus/public";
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

/** A word that is wider than five usual letters is set smaller, and narrowed to the tile whatever font has loaded. */
function sizeFor(word: string): SVGProps<SVGTextElement> {
  if (word.length + (/[MW]/.test(word) ? 1 : 0) <= 5) return { fontSize: 27 };
  return { fontSize: Math.min(25, 165 / word.length), textLength: 88, lengthAdjust: "spacingAndGlyphs" };
}

export const TileFace = memo(function TileFace({ face }: { face: Face }): ReactNode {
  const word = useWords()(wordName(wordOf(face)));
  const { shape, background, ink } = COLOUR_ART[colourOf(face)];
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={TILE} style={{ background, color: ink }} fill="currentColor">
      <path d={shape} transform="translate(11 17) scale(1.3)" />
      <GlyphPath word={wordOf(face)} transform="translate(50 13) scale(1.6)" />
      <text x={50} y={83} textAnchor="middle" fontWeight={600} className="font-display" {...sizeFor(word)}>
        {word}
      </text>
    </svg>
  );
});

export function TileBack({ label }: { label?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={clsx(TILE, "art-tile-back")}>
      {label && (
        <text x={7} y={22} fontSize={19} fontWeight={800} fill="#0a3a4a">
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
