import { z } from "zod";
import type { Game } from "../engine/game";
import { wholeNumber } from "../input/fields";
import type { Face } from "./faces";
import { startFrom } from "./set-up";
import { type Level, levelSchema, MAX_SEATS, type Rules, settingsSchema } from "./settings";
import type { State } from "./state";

const lists = (name: string): z.ZodArray<z.ZodType<Face[]>> =>
  z.array(
    z.array(
      // Any letter, since a scenario's faces need not be among its level's types.
      z.custom<Face>(
        (face) => typeof face === "string" && /^[A-Z*]$/.test(face),
        `${name} must be a capital or a star.`,
      ),
      `${name} must be a list of faces.`,
    ),
    `${name} must be a list of lists of faces.`,
  );

const positionSchema = z
  .object(
    {
      columns: lists("columns").min(1, "columns must hold at least one column."),
      upcoming: lists("upcoming").default([]),
      players: wholeNumber("players", 1, MAX_SEATS).default(1),
    },
    "position must be an object with columns, upcoming and players.",
  )
  .refine(({ columns, upcoming }) => upcoming.every((row) => row.length === columns.length), {
    path: ["upcoming"],
    error: "upcoming must hold rows with one card for each column.",
  });

const { rowMs, speedUpPercent, target } = levelSchema.partial().shape;

/** A scenario is one level: the one that a run starts at, with whichever of its numbers the rules name. */
const rulesSchema: z.ZodType<Rules> = settingsSchema
  .extend({ rowMs, speedUpPercent, target })
  .transform(({ rowMs, speedUpPercent, target, ...settings }) => {
    const startLevel = Math.min(settings.startLevel, settings.levels.length);
    const first = settings.levels[startLevel - 1] as Level;
    const level = {
      types: first.types,
      rowMs: rowMs ?? first.rowMs,
      speedUpPercent: speedUpPercent ?? first.speedUpPercent,
      target: target ?? first.target,
    };
    const levels = [...settings.levels.slice(0, startLevel - 1), level];
    return { ...settings, target: settingsSchema.shape.target.parse(target), startLevel, levels };
  });

export const scenario: Game<Rules, State>["scenario"] = {
  rulesSchema,
  // Later rows come from where a real deal leaves off, so that a record plays as a scenario.
  start: (rules, position, dealKey) => ({
    ...startFrom(rules, positionSchema.parse(position), dealKey),
    rowsDrawn: rules.startRows,
  }),
  opening: ({ columns, upcoming, scores }) => ({ columns, upcoming, players: scores.length }),
  report: ({ columns, scores }) => ({ position: { columns }, scores }),
};
