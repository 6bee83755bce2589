import { z } from "zod";
import { indexSchema } from "../input/fields";
import { faceSchema } from "./move-schema";
import { MAX_SEATS, MIN_SEATS } from "./settings";
import type { Position, State } from "./state";
import type { Face } from "./tiles";

const stacks = (name: string): z.ZodArray<z.ZodType<Face[]>> =>
  z.array(z.array(faceSchema(name), `${name} must be a list of faces.`), `${name} must be a list of lists of faces.`);

const SEAT_COUNT = `hands must hold a hand for each of ${MIN_SEATS} to ${MAX_SEATS} seats.`;

/** Any tiles on any number of cells and decks: a position need not agree with the settings. */
export const positionSchema: z.ZodType<Position> = z
  .object(
    {
      board: stacks("board"),
      hands: stacks("hands").min(MIN_SEATS, SEAT_COUNT).max(MAX_SEATS, SEAT_COUNT),
      decks: stacks("decks"),
      piles: stacks("piles"),
      turn: indexSchema("turn"),
    },
    "position must be an object with board, hands, decks, piles and turn.",
  )
  .refine(({ piles, hands }) => piles.length === hands.length, {
    path: ["piles"],
    error: "piles must hold one scoring pile for each hand.",
  })
  .refine(({ turn, hands }) => turn < hands.length, { path: ["turn"], error: "turn must be a seat that has a hand." });

export const positionOf = ({ board, hands, decks, piles, turn }: State): Position => ({
  board,
  hands,
  decks,
  piles,
  turn,
});
