import { memo, type ReactNode } from "react";
import { useWords } from "#words";
import type { Face, Rules } from "@/games/platypus/public";
import { wordName } from "@/games/platypus/public";
import { message } from "@/messages/message";
import { COLOUR_ART, GLYPHS } from "./art";
import { progressOf } from "./progress";

const GAP = 0.1;

/** A ring of `size` parts. Those that are filled are thicker too, so that they show without colour. */
function Ring({
  size,
  filled,
  colour,
  children,
}: {
  size: number;
  filled: number;
  colour: string;
  children: ReactNode;
}): ReactNode {
  return (
    <svg aria-hidden viewBox="-12 -12 48 48" className="max-h-5 min-w-0 shrink basis-5" fill="none">
      {Array.from({ length: size }, (_, part) => (
        <circle
          key={part}
          cx={12}
          cy={12}
          r={20}
          pathLength={size}
          strokeDasharray={`${1 - GAP} ${size}`}
          transform={`rotate(${(360 * (part + GAP / 2)) / size - 90} 12 12)`}
          stroke={part < filled ? colour : "currentColor"}
          strokeWidth={part < filled ? 8 : 2.5}
          opacity={part < filled ? 1 : 0.35}
        />
      ))}
      {children}
    </svg>
  );
}

/** A ring for each colour that fills towards its next trio, and one for each word that waits for its pair. */
// Each update brings new arrays, so the piles are compared by their tiles. A match's rules never change.
export const SeatProgress = memo(
  function SeatProgress({ pile, rules }: { pile: readonly Face[]; rules: Rules }): ReactNode {
    const t = useWords();
    const { towardsTrios, unpaired } = progressOf(pile, rules);
    const parts = [
      ...towardsTrios.flatMap(({ colour, count }) =>
        count > 0 ? message("platypus:progress.trio", { count, colour: message(`platypus:colour.${colour}`) }) : [],
      ),
      ...unpaired.map((word) => message("platypus:progress.pair", { word: wordName(word) })),
    ];
    const label = parts.length > 0 ? t("platypus:progress.label", { parts }) : t("platypus:progress.none");
    return (
      <span role="img" aria-label={label} title={label} className="flex items-center gap-px">
        {towardsTrios.map(({ colour, count }) => {
          const { shape, mark } = COLOUR_ART[colour];
          if (colour === "rainbow" && count === 0) return null;
          return (
            <Ring key={colour} size={3} filled={count} colour={mark}>
              <path d={shape} fill={mark} opacity={count > 0 ? 1 : 0.45} transform="translate(2.4 2.4) scale(.8)" />
            </Ring>
          );
        })}
        {unpaired.map((word) => (
          <Ring key={word} size={2} filled={1} colour="currentColor">
            <path d={GLYPHS[word]} stroke="currentColor" strokeWidth={3} strokeLinecap="round" strokeLinejoin="round" />
          </Ring>
        ))}
      </span>
    );
  },
  (before, now) => before.pile.join() === now.pile.join(),
);

/** A small tile on a player's picture, with the number in their hand. */
export function HandSize({ count }: { count: number }): ReactNode {
  const label = useWords()("platypus:inHand", { count });
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      translate="no"
      className="absolute -right-1 -bottom-0.5 min-w-3.5 rotate-6 rounded-sm bg-ink px-0.5 text-center text-[0.6875rem]/4 font-extrabold text-page forced-colors:border"
    >
      {count}
    </span>
  );
}
