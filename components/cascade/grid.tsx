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
  type RememberedCard,
} from "@/games/cascade/public";
import type { GridKeys } from "../ui/use-grid-keys";
import { useStableCallback } from "../ui/use-stable-callback";
import type { Effects } from "./effects";
import { Leaving } from "./leaving";
import { Slot, type SlotProps } from "./slot";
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

function slotAt(place: Place, index: number, grid: GridProps): Omit<SlotProps, "onPress"> {
  const { columns, effects, marked } = grid;
  const card = cardAt(columns, place);
  const odd = effects.odd && includesPlace([effects.odd], place) ? effects.odd.face : null;
  return {
    ...place,
    index,
    card: card === undefined ? undefined : (card ?? odd),
    remembered: grid.remembered?.find((known) => includesPlace([known], place))?.face,
    chainLength: includesPlace(marked, place) ? marked.length : 0,
    isActive: index === grid.keys.active,
    isPressed: includesPlace(grid.pressed, place),
    isOffered: includesPlace(grid.offered, place),
    isFlagged: grid.flagged?.includes(index),
    isWanted: grid.wanted && includesPlace([grid.wanted], place),
    isUrgent: grid.isUrgent,
  };
}

export function Grid(props: GridProps): ReactNode {
  const t = useWords();
  const { columns, height, step, effects, keys } = props;
  const width = columns.length;
  const press = useStableCallback(props.onPress);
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
              <Slot
                key={column}
                {...slotAt({ column, row: height - 1 - line }, line * width + column, props)}
                onPress={press}
              />
            ))}
          </div>
        ))}
      </div>
      <Leaving key={step} cards={effects.gone} points={effects.points} width={width} height={height} />
    </div>
  );
}
