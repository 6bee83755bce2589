import type { z } from "zod";
import { message } from "@/messages/message";
import { MAX_SEATS, MIN_SEATS, type Rules, settingsSchema } from "./settings";
import { makeTileSet } from "./tile-set";

/** With no tile for the decks, the game would be over after one turn. */
const FEWEST_DECK_TILES = 1;

const tilesNeeded = (rules: Rules, seats: number): number =>
  rules.rows * rules.columns + seats * rules.handSize + FEWEST_DECK_TILES;

export function seatRange(rules: Rules): { readonly min: number; readonly max: number } {
  const tileCount = makeTileSet(rules).length;
  let max = MAX_SEATS;
  while (max > MIN_SEATS && tilesNeeded(rules, max) > tileCount) max--;
  return { min: MIN_SEATS, max };
}

function checkPlayable(rules: Rules, context: z.RefinementCtx): void {
  // Sums over a setting that is out of bounds would only bury the real complaint.
  if (context.issues.length > 0) return;
  const cellCount = rules.rows * rules.columns;
  const tileCount = makeTileSet(rules).length;
  const needed = tilesNeeded(rules, MIN_SEATS);
  if (tileCount < needed) {
    context.addIssue({
      code: "custom",
      message:
        `Too few tiles: words, copiesPerColour, rainbowsPerWord and tiles make ${tileCount}, but ${needed} are needed for ` +
        `${rules.rows} rows by ${rules.columns} columns, ${MIN_SEATS} hands of handSize ${rules.handSize} ` +
        "and a tile for the decks.",
      params: {
        reason: message("settings:platypus.tooFewTiles", {
          tileCount,
          needed,
          cellCount,
          seats: MIN_SEATS,
          handSize: rules.handSize,
        }),
      },
    });
  }
  if (rules.endAtTiles >= cellCount) {
    context.addIssue({
      code: "custom",
      path: ["endAtTiles"],
      message: `endAtTiles must be less than the grid's ${cellCount} cells, or the game would end after one turn.`,
      params: { reason: message("settings:platypus.endsAtOnce", { cellCount }) },
    });
  }
}

/** Settings that can be dealt and played. */
export const rulesSchema: z.ZodType<Rules> = settingsSchema.superRefine(checkPlayable);
