// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of cards.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { useWords } from "#words";
import { type Face, type Place, placeName } from "@/games/cascade/public";
import { type Message, message } from "@/messages/message";
import { WANTED } from "../match/wanted";
import { Flag } from "../ui/flag";
import { CardBack, CardFace } from "./card";
import { faceName } from "./face-name";

export interface SlotProps extends Place {
  /** Counted row by row from the top left. */
  readonly index: number;
  /** Undefined where there is none, and null where it lies face down. */
  readonly card: Face | null | undefined;
  readonly remembered: Face | undefined;
  /** 0 unless this card is in the chain, or picked. */
  readonly chainLength: number;
  /** Tab stops here. */
  readonly isActive: boolean;
  readonly isPressed: boolean;
  readonly isOffered: boolean;
  readonly isFlagged?: boolean;
  readonly isWanted?: boolean;
  readonly isUrgent?: boolean;
  onPress(place: Place): void;
}

/** `card` is undefined where there is none, and `face` where it lies face down. */
function describeCard(card: unknown, face: Face | undefined, remembered: Face | undefined): Message {
  if (card === undefined) return message("cascade:card.empty");
  if (face) return faceName(face);
  return remembered ? message("cascade:card.seen", { card: faceName(remembered) }) : message("cascade:card.down");
}

const BRIGHTEST_CHAIN = 7;

/** The cards of a chain glow brighter as it grows. */
function ChainGlow({ length }: { length: number }): ReactNode {
  const size = Math.min(length, BRIGHTEST_CHAIN) - 1;
  return (
    <span
      style={{ boxShadow: `0 0 ${size * 5}px ${size * 1.5}px var(--color-cue)` }}
      className="pointer-events-none absolute inset-0.5 -z-1 rounded-xl motion-safe:transition-shadow"
    />
  );
}

/** It takes only plain values, so that a move draws again just the places that it changes. */
export const Slot = memo(function Slot(props: SlotProps): ReactNode {
  const t = useWords();
  const { column, row, card, remembered, chainLength, isPressed, isOffered, isFlagged, isWanted, isUrgent, onPress } =
    props;
  const place = { column, row };
  const face = card ?? undefined;
  const isMarked = chainLength > 0;
  const label = t("cascade:card.label", {
    place: placeName(place),
    card: describeCard(card, face, remembered),
    chosen: isMarked ? "yes" : "no",
    forgotten: isFlagged ? "yes" : "no",
  });
  return (
    <div role="gridcell" className="min-w-0 flex-1">
      <button
        type="button"
        data-cell={props.index}
        tabIndex={props.isActive ? 0 : -1}
        data-place={`${column} ${row}`}
        aria-label={label}
        aria-current={isWanted ? "step" : undefined}
        aria-disabled={!isOffered}
        onPointerDown={({ button }) => isOffered && isUrgent && button === 0 && onPress(place)}
        onClick={({ detail }) => isOffered && detail <= (isUrgent ? 0 : 1) && onPress(place)}
        className={clsx(
          "block size-full rounded-xl p-0.5 -outline-offset-1! select-none",
          card !== undefined && "relative z-1",
          !isOffered && "cursor-default!",
        )}
      >
        {face && (
          <CardFace
            key={face}
            face={face}
            className={clsx(
              "motion-safe:animate-flip-in",
              (isMarked || isPressed) && "ring-3 ring-ink forced-colors:ring-[Highlight]",
            )}
          />
        )}
        {card === null && (
          <CardBack
            className={clsx(
              "motion-safe:transition",
              isPressed ? "brightness-150 motion-safe:scale-x-20" : isOffered && "hover:brightness-120",
            )}
          />
        )}
        {card === null && remembered && (
          <span className="absolute inset-[18%] opacity-75">
            <CardFace face={remembered} />
          </span>
        )}
        {isMarked && face && <ChainGlow length={chainLength} />}
        {isWanted && <span {...WANTED} />}
        {isFlagged && <Flag />}
      </button>
    </div>
  );
});
