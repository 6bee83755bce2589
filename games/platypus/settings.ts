import { z } from "zod";
import { message } from "@/messages/message";
import { namingUnknown, wholeNumber, yesOrNo } from "../input/fields";
import { refusing } from "../input/issues";
import type { SettingWording } from "../rulesets/setting-fields";
import type { MatchOn } from "./matching";
import { CLASSIC_WORDS, COLOURS, type Colour, PLAIN_COLOURS, WORDS, type Word } from "./tiles";
import { wordName } from "./word-name";

export interface Rules {
  readonly rows: number;
  readonly columns: number;
  readonly copiesPerColour: number;
  readonly rainbowsPerWord: number;
  readonly words: readonly Word[];
  readonly handSize: number;
  readonly decks: number;
  readonly endAtTiles: number;
  readonly stalemateRounds: number;
  readonly pairPoints: number;
  readonly trioPoints: number;
  readonly actionDespiteMatch: boolean;
  readonly handsScore: boolean;
  readonly finishRound: boolean;
  readonly matchOn: MatchOn;
  readonly scoreAgain: boolean;
  /** Counts for single faces. The others follow `copiesPerColour` and `rainbowsPerWord`. */
  readonly tiles: Readonly<Partial<Record<Word, Readonly<Partial<Record<Colour, number>>>>>>;
}

export const MIN_SEATS = 2;
export const MAX_SEATS = 5;
const MAX_COPIES = 10;
export const MAX_TILES = WORDS.length * (PLAIN_COLOURS.length + 1) * MAX_COPIES;

const MAIN: readonly (keyof Rules)[] = [
  "rows",
  "columns",
  "words",
  "handSize",
  "actionDespiteMatch",
  "matchOn",
  "scoreAgain",
];

const wording = (name: keyof Rules): SettingWording => ({
  label: message(`settings:platypus.${name}.label`),
  help: message(`settings:platypus.${name}.help`),
  isMain: MAIN.includes(name),
});

const wordLabels = Object.fromEntries(WORDS.map((word) => [word, wordName(word)]));

const wordList = z
  .array(z.enum(WORDS, `words must be one of ${WORDS.join(", ")}.`), "words must be a list of words.")
  .min(1, "words must hold at least one word.")
  .refine(
    (words) => new Set(words).size === words.length,
    refusing("words must not hold a word twice.", message("settings:platypus.wordTwice")),
  );

const tileCount = wholeNumber("Each count", 0, MAX_COPIES);

/** An object that may have these keys and no others. */
const someOf = <Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, z.ZodOptional<Value>>, z.core.$strict> =>
  z.strictObject(
    Object.fromEntries(keys.map((key) => [key, value.optional()])) as Record<Key, z.ZodOptional<Value>>,
    `Give an object whose keys are among ${keys.join(", ")}.`,
  );

/** Each setting within its own bounds. The defaults are Classic. */
export const settingsSchema = z
  .strictObject(
    {
      rows: wholeNumber("rows", 1, 12).default(6).meta(wording("rows")),
      columns: wholeNumber("columns", 1, 12).default(6).meta(wording("columns")),
      copiesPerColour: wholeNumber("copiesPerColour", 0, MAX_COPIES).default(2).meta(wording("copiesPerColour")),
      rainbowsPerWord: wholeNumber("rainbowsPerWord", 0, MAX_COPIES).default(1).meta(wording("rainbowsPerWord")),
      words: wordList.default(() => [...CLASSIC_WORDS]).meta({ ...wording("words"), optionLabels: wordLabels }),
      handSize: wholeNumber("handSize", 0, 20).default(3).meta(wording("handSize")),
      decks: wholeNumber("decks", 1, 10).default(3).meta(wording("decks")),
      endAtTiles: wholeNumber("endAtTiles", 0, MAX_TILES).default(5).meta(wording("endAtTiles")),
      stalemateRounds: wholeNumber("stalemateRounds", 1, 1000).default(10).meta(wording("stalemateRounds")),
      pairPoints: wholeNumber("pairPoints", 0, 1000).default(2).meta(wording("pairPoints")),
      trioPoints: wholeNumber("trioPoints", 0, 1000).default(3).meta(wording("trioPoints")),
      actionDespiteMatch: yesOrNo("actionDespiteMatch").default(false).meta(wording("actionDespiteMatch")),
      handsScore: yesOrNo("handsScore").default(false).meta(wording("handsScore")),
      finishRound: yesOrNo("finishRound").default(false).meta(wording("finishRound")),
      matchOn: z
        .enum(["word", "face"], "matchOn must be word or face.")
        .default("word")
        .meta({
          ...wording("matchOn"),
          optionLabels: {
            word: message("settings:platypus.matchOn.word"),
            face: message("settings:platypus.matchOn.face"),
          },
        }),
      scoreAgain: yesOrNo("scoreAgain").default(false).meta(wording("scoreAgain")),
      tiles: someOf(WORDS, someOf(COLOURS, tileCount))
        .default(() => ({}))
        .meta({
          ...wording("tiles"),
          optionLabels: {
            ...wordLabels,
            ...Object.fromEntries(COLOURS.map((colour) => [colour, message(`settings:platypus.colour.${colour}`)])),
          },
        }),
    },
    namingUnknown("Platypus"),
  )
  .superRefine(({ tiles, words }, context) => {
    const word = WORDS.find((named) => tiles[named] && !words.includes(named));
    if (!word) return;
    context.addIssue({
      code: "custom",
      path: ["tiles"],
      message: `tiles names ${word}, which is not in words.`,
      params: { reason: message("settings:platypus.countsUnusedWord", { word: wordName(word) }) },
    });
  });
