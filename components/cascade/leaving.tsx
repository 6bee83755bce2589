import type { ReactNode } from "react";
import { type Place, placeName } from "@/games/cascade/public";
import { CardBack, CardFace } from "./card";
import type { Card } from "./effects";

/** Scored cards as they leave, and their points. */
export function Leaving({
  cards,
  points,
  width,
  height,
}: {
  cards: readonly Card[];
  points: number;
  width: number;
  height: number;
}): ReactNode {
  const box = ({ column, row }: Place): Record<string, string> => ({
    left: `${(100 * column) / width}%`,
    bottom: `${(100 * row) / height}%`,
    width: `${100 / width}%`,
    height: `${100 / height}%`,
  });
  const last = cards.at(-1);
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-2 motion-reduce:hidden">
      {cards.map((card) => (
        <span key={placeName(card)} style={box(card)} className="absolute animate-clear p-0.5">
          {card.face ? <CardFace face={card.face} /> : <CardBack />}
        </span>
      ))}
      {last && (
        <span style={box(last)} className="absolute grid animate-float place-items-center">
          <span className="rounded-full bg-ink px-2.5 font-display text-xl font-semibold text-page">+{points}</span>
        </span>
      )}
    </div>
  );
}
