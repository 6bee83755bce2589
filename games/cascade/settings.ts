import { z } from "zod";
import { message } from "@/messages/message";
import { namingUnknown, wholeNumber } from "../input/fields";
import type { SettingWording } from "../rulesets/setting-fields";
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
  /** The points for 2, 3, 4… cards, in place of the two settings above. */
  readonly chainPoints: readonly number[] | null;
  readonly bonusMode: "hint" | "select";
  readonly bonusMs: number;
  readonly minRowMs: number;
  readonly idlePauseMs: number;
  readonly levels: readonly Level[];
  readonly startLevel: number;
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

const MAIN: readonly (keyof Rules)[] = [
  "columns",
  "height",
  "startRows",
  "bonusPercent",
  "types",
  "target",
  "rowEveryTurns",
];

const wording = (name: keyof Rules): SettingWording => ({
  label: message(`settings:cascade.${name}.label`),
  help: message(`settings:cascade.${name}.help`),
  isMain: MAIN.includes(name),
});

const levelWording = (name: keyof Level): SettingWording => ({
  label: message(`settings:cascade.level.${name}.label`),
  help: message(`settings:cascade.level.${name}.help`),
});

const types = wholeNumber("types", 1, TYPES.length);
const target = wholeNumber("target", 1, 1_000_000);

export const levelSchema = z.strictObject(
  {
    types: types.meta(levelWording("types")),
    rowMs: wholeNumber("rowMs", SHORTEST_MS, LONGEST_MS).meta(levelWording("rowMs")),
    speedUpPercent: wholeNumber("speedUpPercent", 0, 100).meta(levelWording("speedUpPercent")),
    target: target.meta(levelWording("target")),
  },
  namingUnknown("A level"),
);

const LEVEL_COUNT = `levels must be a list of 1 to ${MOST_LEVELS} levels.`;

/** One for each length of chain that the largest grid allows. */
const MOST_CHAIN_LENGTHS = 95;
const CHAIN_COUNT = `chainPoints must be null, or a list of 1 to ${MOST_CHAIN_LENGTHS} numbers.`;

/** Each setting within its own bounds. The defaults are Classic. */
export const settingsSchema = z.strictObject(
  {
    columns: wholeNumber("columns", 2, 8).default(4).meta(wording("columns")),
    height: wholeNumber("height", 1, 12).default(8).meta(wording("height")),
    startRows: wholeNumber("startRows", 1, 12).default(4).meta(wording("startRows")),
    bonusPercent: wholeNumber("bonusPercent", 0, 50).default(8).meta(wording("bonusPercent")),
    matchPoints: wholeNumber("matchPoints", 1, 1000).default(10).meta(wording("matchPoints")),
    longestScoredChain: wholeNumber("longestScoredChain", 2, 30).default(20).meta(wording("longestScoredChain")),
    chainPoints: z
      .array(wholeNumber("chainPoints", 0, 10_000_000), CHAIN_COUNT)
      .min(1, CHAIN_COUNT)
      .max(MOST_CHAIN_LENGTHS, CHAIN_COUNT)
      .nullable()
      .default(null)
      .meta({ ...wording("chainPoints"), itemLabel: message("settings:cascade.chainPoints.item"), firstItem: 2 }),
    bonusMode: z
      .enum(["hint", "select"], "bonusMode must be hint or select.")
      .default("hint")
      .meta({
        ...wording("bonusMode"),
        optionLabels: {
          hint: message("settings:cascade.bonusMode.hint"),
          select: message("settings:cascade.bonusMode.select"),
        },
      }),
    bonusMs: wholeNumber("bonusMs", SHORTEST_MS, LONGEST_MS).default(5500).meta(wording("bonusMs")),
    minRowMs: wholeNumber("minRowMs", SHORTEST_MS, LONGEST_MS).default(3000).meta(wording("minRowMs")),
    idlePauseMs: wholeNumber("idlePauseMs", 500, LONGEST_MS).default(5000).meta(wording("idlePauseMs")),
    levels: z
      .array(levelSchema, LEVEL_COUNT)
      .min(1, LEVEL_COUNT)
      .max(MOST_LEVELS, LEVEL_COUNT)
      .default(() => [...CLASSIC_LEVELS])
      .meta(wording("levels")),
    startLevel: wholeNumber("startLevel", 1, MOST_LEVELS).default(1).meta(wording("startLevel")),
    types: types.default(5).meta(wording("types")),
    target: target.default(150).meta(wording("target")),
    rowEveryTurns: wholeNumber("rowEveryTurns", 1, 100).default(4).meta(wording("rowEveryTurns")),
  },
  namingUnknown("Cascade"),
);

/** Settings that can be dealt and played. */
export const rulesSchema: z.ZodType<Rules> = settingsSchema.superRefine((rules, context) => {
  if (context.issues.length > 0) return;
  const { startRows, height, startLevel, levels } = rules;
  if (startLevel > levels.length) {
    context.addIssue({
      code: "custom",
      path: ["startLevel"],
      message: `startLevel must be at most the number of levels, ${levels.length}.`,
      params: { reason: message("settings:cascade.startsPastLast", { count: levels.length }) },
    });
  }
  if (startRows <= height) return;
  context.addIssue({
    code: "custom",
    path: ["startRows"],
    message: `startRows must be at most the height, ${height}, or the grid would overflow at the start.`,
    params: { reason: message("settings:cascade.startsTooHigh", { height }) },
  });
});
