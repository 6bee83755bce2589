import type { CSSProperties, ReactNode } from "react";
import { useWords } from "#words";
import { type Place, placeName } from "@/games/cascade/public";
import { Sparks } from "../match/sparks";
import { CardBack, CardFace } from "./card";
import type { Card } from "./effects";

interface LeavingProps {
  readonly cards: readonly Card[];
  readonly points: number;
  readonly width: number;
  readonly height: number;
}

/** From this many cards on, the score says how many they were, and the grid glows. */
const LONG_CHAIN = 3;
const LARGEST_EFFECT = 8;

/** Scored cards as they leave, and their points. The more cards, the larger the effect. */
export function Leaving({ cards, points, width, height }: LeavingProps): ReactNode {
  const t = useWords();
  if (cards.length === 0) return null;
  const size = Math.min(cards.length, LARGEST_EFFECT);
  const box = ({ column, row }: Place): CSSProperties => ({
    left: `${(100 * column) / width}%`,
    bottom: `${(100 * row) / height}%`,
    width: `${100 / width}%`,
    height: `${100 / height}%`,
  });
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-2 overflow-clip rounded-xl">
      {size >= LONG_CHAIN && (
        <span
          style={{ boxShadow: `inset 0 0 ${size * 12}px ${size}px #ffc14d` }}
          className="absolute inset-0 animate-glow motion-reduce:hidden"
        />
      )}
      {cards.map((card, index) => (
        <span key={placeName(card)} style={box(card)} className="absolute p-0.5 motion-reduce:hidden">
          <span className="block size-full animate-clear">
            {card.face ? <CardFace face={card.face} /> : <CardBack />}
          </span>
          {index < LARGEST_EFFECT && <Sparks count={2 + 2 * size} delayMs={150} />}
        </span>
      ))}
      {/* At the top, where it is least likely to cover the odd card. It stays without motion too. */}
      <span
        style={{ fontSize: `${1 + size / 5}rem` }}
        className="absolute top-1 left-1/2 -translate-x-1/2 rounded-2xl bg-cue px-3 py-1 text-center font-display leading-none font-semibold whitespace-nowrap text-page motion-safe:animate-float forced-colors:border"
      >
        +{points}
        {size >= LONG_CHAIN && (
          <span className="ml-2 text-sm">{t("cascade:cardsAtOnce", { count: cards.length })}</span>
        )}
      </span>
    </div>
  );
}
