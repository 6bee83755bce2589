import { z } from "zod";
import { indexSchema, namingTypes } from "../input/fields";
import type { Move } from "./types";

/** Drops fields that it does not know. One of them is `at`: on the site, only the server tells the time. */
export const moveSchema: z.ZodType<Move> = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.enum(["flip", "select"]), column: indexSchema("column"), row: indexSchema("row") }),
    z.object({ type: z.enum(["stop", "wait", "pause", "resume", "nextLevel"]) }),
  ],
  namingTypes("flip, select, stop, wait, pause, resume or nextLevel"),
);
