import { z } from "zod";
import { indexSchema, namingTypes } from "../input/fields";
import { MAX_TILES } from "./settings";
import { FACES, type Face } from "./tiles";
import { MOST_FACE_UP } from "./turn";
import type { Move } from "./types";

// The message spells no real face, so that searching a response for faces never finds a false one.
export const faceSchema = (name: string): z.ZodType<Face> =>
  z.enum(FACES, `${name} must be a face: a word in capitals, a colon and a colour.`);

const cell = indexSchema("cell");
const deck = indexSchema("deck");

const cells = z
  .array(indexSchema("cells"), "cells must be a list of face-up cells.")
  .max(MOST_FACE_UP, `cells must hold at most ${MOST_FACE_UP} cells.`)
  .transform((list) => list.toSorted((a, b) => a - b));

const tiles = z
  .array(faceSchema("tiles"), "tiles must be a list of tiles from your hand; it may be empty.")
  .max(MAX_TILES, `tiles must hold at most ${MAX_TILES} tiles.`)
  .transform((list) => list.toSorted());

/** Drops fields that it does not know, such as the `by` and `at` of a record's moves. */
export const moveSchema: z.ZodType<Move> = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("reveal"), cell }),
    z.object({ type: z.literal("score"), cells, tiles }),
    z.object({ type: z.literal("pass") }),
    z.object({ type: z.literal("draw"), deck }),
    z.object({ type: z.literal("swap"), cell, tile: faceSchema("tile") }),
    z.object({ type: z.literal("flip"), cell }),
    z.object({ type: z.literal("pile"), deck, cell }),
    z.object({ type: z.literal("steal"), seat: indexSchema("seat") }),
    z.object({ type: z.literal("take"), cell }),
    z.object({ type: z.literal("peek"), cell }),
    z.object({ type: z.literal("move"), from: indexSchema("from"), to: indexSchema("to") }),
  ],
  namingTypes("reveal, score, pass, draw, swap, flip, pile, steal, take, peek or move"),
);
