import { z } from "zod";
import { namingUnknown, wholeNumber } from "../input/fields";
import { TYPES } from "./faces";

export interface Level {
  readonly types: number;
  readonly rowMs: number;
  readonly speedUpPercent: number;
  readonly target: number;
}

export interface Rules {
  readonly columns: number;
  readonly height: number;
  readonly startRows: number;
  readonly bonusPercent: number;
  readonly matchPoints: number;
  readonly longestScoredChain: number;
  readonly bonusMode: "hint" | "select";
  readonly bonusMs: number;
  readonly minRowMs: number;
  readonly idlePauseMs: number;
  readonly levels: readonly Level[];
  readonly types: number;
  readonly target: number;
  readonly rowEveryTurns: number;
}

export const MAX_SEATS = 4;
const MOST_LEVELS = 30;
const SHORTEST_MS = 100;
export const LONGEST_MS = 600_000;

const CLASSIC_LEVELS: readonly Level[] = (
  [
    [3, 15000, 0, 150],
    [4, 14000, 0, 200],
    [4, 12000, 2, 250],
    [5, 12000, 2, 300],
    [5, 10000, 2, 350],
    [6, 10000, 3, 400],
    [6, 9000, 3, 450],
    [7, 9000, 3, 500],
    [7, 8000, 4, 550],
    [8, 8000, 4, 600],
  ] as const
).map(([types, rowMs, speedUpPercent, target]) => ({ types, rowMs, speedUpPercent, target }));

const types = wholeNumber("types", 1, TYPES.length);
const target = wholeNumber("target", 1, 1_000_000);

export const levelSchema = z.strictObject(
  {
    types: types.meta({ label: "Types", help: "How many kinds of card the level has." }),
    rowMs: wholeNumber("rowMs", SHORTEST_MS, LONGEST_MS).meta({
      label: "Row time (ms)",
      help: "The time until the level's first row falls.",
    }),
    speedUpPercent: wholeNumber("speedUpPercent", 0, 100).meta({
      label: "Speed-up (%)",
      help: "How much sooner each row comes than the one before.",
    }),
    target: target.meta({ label: "Target", help: "The points that clear the level." }),
  },
  namingUnknown("A level"),
);

const LEVEL_COUNT = `levels must be a list of 1 to ${MOST_LEVELS} levels.`;

/** Each setting within its own bounds. The defaults are Classic. */
export const settingsSchema = z.strictObject(
  {
    columns: wholeNumber("columns", 2, 8).default(4).meta({ label: "Columns", help: "The width of the grid." }),
    height: wholeNumber("height", 1, 12).default(8).meta({ label: "Height", help: "The most cards in a column." }),
    startRows: wholeNumber("startRows", 1, 12)
      .default(4)
      .meta({ label: "Rows at the start", help: "How high a fresh grid stands." }),
    bonusPercent: wholeNumber("bonusPercent", 0, 50)
      .default(8)
      .meta({ label: "Bonus chance (%)", help: "The chance that a card is a bonus card." }),
    matchPoints: wholeNumber("matchPoints", 1, 1000)
      .default(10)
      .meta({ label: "Points for a pair", help: "Longer chains scale with it." }),
    longestScoredChain: wholeNumber("longestScoredChain", 2, 30)
      .default(20)
      .meta({ label: "Longest scored chain", help: "A longer chain scores as this many cards." }),
    bonusMode: z.enum(["hint", "select"], "bonusMode must be hint or select.").default("hint").meta({
      label: "Bonus",
      help: "With hint you only look during a reveal; with select you pick matching cards.",
    }),
    bonusMs: wholeNumber("bonusMs", SHORTEST_MS, LONGEST_MS)
      .default(5500)
      .meta({ label: "Reveal time (ms)", help: "How long a bonus pair shows all the cards." }),
    minRowMs: wholeNumber("minRowMs", SHORTEST_MS, LONGEST_MS)
      .default(3000)
      .meta({ label: "Shortest row time (ms)", help: "Solo rows speed up no further than this." }),
    idlePauseMs: wholeNumber("idlePauseMs", 500, LONGEST_MS)
      .default(5000)
      .meta({ label: "Idle pause (ms)", help: "A solo run pauses when its page has been silent for this long." }),
    levels: z
      .array(levelSchema, LEVEL_COUNT)
      .min(1, LEVEL_COUNT)
      .max(MOST_LEVELS, LEVEL_COUNT)
      .default(() => [...CLASSIC_LEVELS])
      .meta({ label: "Levels", help: "The levels of a solo run, in order." }),
    types: types.default(5).meta({ label: "Versus types", help: "How many kinds of card a versus match has." }),
    target: target.default(150).meta({ label: "Versus target", help: "The points that make a round the last." }),
    rowEveryTurns: wholeNumber("rowEveryTurns", 1, 100)
      .default(4)
      .meta({ label: "Turns to a row", help: "In versus, a row falls after this many turns." }),
  },
  namingUnknown("Cascade"),
);

/** Settings that can be dealt and played. */
export const rulesSchema: z.ZodType<Rules> = settingsSchema.superRefine(({ startRows, height }, context) => {
  if (context.issues.length > 0 || startRows <= height) return;
  const message = `startRows must be at most the height, ${height}, or the grid would overflow at the start.`;
  context.addIssue({ code: "custom", path: ["startRows"], message });
});
