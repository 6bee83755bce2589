// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of cards.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import {
  type Columns,
  cardAt,
  type Face,
  includesPlace,
  type Place,
  placeName,
  type RememberedCard,
} from "@/games/cascade/public";
import { type Message, message } from "@/messages/message";
import { WANTED } from "../match/wanted";
import { Flag } from "../ui/flag";
import type { GridKeys } from "../ui/use-grid-keys";
import { CardBack, CardFace } from "./card";
import type { Effects } from "./effects";
import { faceName } from "./face-name";
import { Leaving } from "./leaving";
import { useFalls } from "./use-falls";
import { isNearTop } from "./use-overflow-warning";

export interface GridProps {
  readonly columns: Columns<Face | null>;
  /** Faces to show faintly, under `open` recall. */
  readonly remembered?: readonly RememberedCard[];
  /** The card that a tutorial asks for. */
  readonly wanted?: Place;
  readonly height: number;
  /** Changes with each step, which starts its effects. */
  readonly step: number;
  readonly effects: Effects;
  /** Cards of the chain, or picks. */
  readonly marked: readonly Place[];
  /** Pressed, with the server's answer still to come. */
  readonly pressed: readonly Place[];
  /** Cells, counted row by row from the top left, that a review marks as forgotten. */
  readonly flagged?: readonly number[];
  readonly offered: readonly Place[];
  readonly keys: GridKeys;
  /** Against the clock a card flips as the finger lands, and so the grid cannot be used to scroll the page. */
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

function Slot({ place, index, ...grid }: GridProps & { place: Place; index: number }): ReactNode {
  const t = useWords();
  const { columns, effects, marked, pressed, offered, keys, onPress } = grid;
  const card = cardAt(columns, place);
  const odd = effects.odd && includesPlace([effects.odd], place) ? effects.odd.face : undefined;
  const face = card === undefined ? undefined : (card ?? odd);
  const isMarked = includesPlace(marked, place);
  const isPressed = includesPlace(pressed, place);
  const isOffered = includesPlace(offered, place);
  const isFlagged = grid.flagged?.includes(index);
  const isWanted = grid.wanted && includesPlace([grid.wanted], place);
  const remembered = grid.remembered?.find((known) => includesPlace([known], place))?.face;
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
        {...keys.cell(index)}
        data-place={`${place.column} ${place.row}`}
        aria-label={label}
        aria-current={isWanted ? "step" : undefined}
        aria-disabled={!isOffered}
        onPointerDown={({ button }) => isOffered && grid.isUrgent && button === 0 && onPress(place)}
        onClick={({ detail }) => isOffered && detail <= (grid.isUrgent ? 0 : 1) && onPress(place)}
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
        {card === null && !face && (
          <CardBack
            className={clsx(
              "motion-safe:transition",
              isPressed ? "brightness-150 motion-safe:scale-x-20" : isOffered && "hover:brightness-120",
            )}
          />
        )}
        {card === null && !face && remembered && (
          <span className="absolute inset-[18%] opacity-75">
            <CardFace face={remembered} />
          </span>
        )}
        {isMarked && face && <ChainGlow length={marked.length} />}
        {isWanted && <span {...WANTED} />}
        {isFlagged && <Flag />}
      </button>
    </div>
  );
}

export function Grid(props: GridProps): ReactNode {
  const t = useWords();
  const { columns, height, step, effects, keys } = props;
  const width = columns.length;
  useFalls(
    keys.grid.ref,
    columns.map(({ length }) => length),
    height,
    effects.gone,
    step,
  );
  return (
    <div className="relative size-full">
      <div aria-hidden className="absolute inset-0 flex">
        {columns.map((cards, column) => (
          <span
            key={column}
            className={clsx(
              "mx-0.5 flex flex-1 justify-center rounded-lg pt-2 text-bad forced-colors:border",
              isNearTop(cards, height)
                ? "bg-bad/25 ring-2 ring-bad forced-colors:border-3"
                : "bg-ink/5 forced-colors:border-dotted",
              cards.length >= height && "motion-safe:animate-pulse",
            )}
          >
            {isNearTop(cards, height) && <TriangleAlert />}
          </span>
        ))}
      </div>
      <div
        {...keys.grid}
        role="grid"
        aria-label={t("cascade:grid")}
        className={clsx("relative flex size-full flex-col overflow-clip", props.isUrgent && "touch-none")}
      >
        {Array.from({ length: height }, (_, line) => (
          <div key={line} role="row" className="flex min-h-0 flex-1">
            {columns.map((_, column) => (
              <Slot key={column} {...props} place={{ column, row: height - 1 - line }} index={line * width + column} />
            ))}
          </div>
        ))}
      </div>
      <Leaving key={step} cards={effects.gone} points={effects.points} width={width} height={height} />
    </div>
  );
}
