import { z } from "zod";
import { namingUnknown, wholeNumber, yesOrNo } from "../input/fields";
import { PLAIN_COLOURS, WORDS, type Word } from "./tiles";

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
}

export const MIN_SEATS = 2;
export const MAX_SEATS = 5;
const MAX_COPIES = 10;
export const MAX_TILES = WORDS.length * (PLAIN_COLOURS.length + 1) * MAX_COPIES;

const wordList = z
  .array(z.enum(WORDS, `words must be one of ${WORDS.join(", ")}.`), "words must be a list of words.")
  .min(1, "words must hold at least one word.")
  .refine((words) => new Set(words).size === words.length, "words must not hold a word twice.");

/** Each setting within its own bounds. The defaults are Classic. */
export const settingsSchema = z.strictObject(
  {
    rows: wholeNumber("rows", 1, 12).default(6).meta({ label: "Rows", help: "The height of the grid." }),
    columns: wholeNumber("columns", 1, 12).default(6).meta({ label: "Columns", help: "The width of the grid." }),
    copiesPerColour: wholeNumber("copiesPerColour", 0, MAX_COPIES)
      .default(2)
      .meta({ label: "Copies per colour", help: "How many tiles each word has in each of the four colours." }),
    rainbowsPerWord: wholeNumber("rainbowsPerWord", 0, MAX_COPIES)
      .default(1)
      .meta({ label: "Rainbows per word", help: "How many rainbow tiles each word has." }),
    words: wordList
      .default(() => [...WORDS])
      .meta({ label: "Words", help: "The words, and so the actions, that are in play." }),
    handSize: wholeNumber("handSize", 0, 20)
      .default(3)
      .meta({ label: "Hand size", help: "How many tiles each player is dealt." }),
    decks: wholeNumber("decks", 1, 10)
      .default(3)
      .meta({ label: "Decks", help: "How many decks share the tiles left after the deal." }),
    endAtTiles: wholeNumber("endAtTiles", 0, MAX_TILES)
      .default(5)
      .meta({ label: "End at tiles", help: "The game ends when the board holds this many tiles or fewer." }),
    stalemateRounds: wholeNumber("stalemateRounds", 1, 1000).default(10).meta({
      label: "Stalemate rounds",
      help: "The game ends after this many rounds in a row in which neither board nor decks gain or lose a tile.",
    }),
    pairPoints: wholeNumber("pairPoints", 0, 1000)
      .default(2)
      .meta({ label: "Points for a pair", help: "What two tiles with the same word are worth." }),
    trioPoints: wholeNumber("trioPoints", 0, 1000)
      .default(3)
      .meta({ label: "Points for a trio", help: "What three tiles of one colour are worth." }),
    actionDespiteMatch: yesOrNo("actionDespiteMatch")
      .default(false)
      .meta({ label: "Act despite a match", help: "A player who could score may use an action instead." }),
    handsScore: yesOrNo("handsScore")
      .default(false)
      .meta({ label: "Hands score", help: "Tiles still in a hand count with the scoring pile at the end." }),
    finishRound: yesOrNo("finishRound")
      .default(false)
      .meta({ label: "Finish the round", help: "The last round is played out, so everybody has as many turns." }),
  },
  namingUnknown("Platypus"),
);
