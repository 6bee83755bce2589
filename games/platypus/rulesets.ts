import type { ShippedRuleset } from "../engine/game";
import { rulesSchema } from "./playable";
import type { Rules } from "./settings";

export const rulesets: readonly ShippedRuleset<Rules>[] = [
  {
    name: "Classic",
    description: "The original game: 36 tiles on the board and three in each hand.",
    rules: rulesSchema.parse({}),
  },
  {
    name: "Balanced",
    description: "Classic with the last round played out, so going first is less of an edge.",
    rules: rulesSchema.parse({ finishRound: true }),
  },
  {
    name: "Quick",
    description: "A shorter game on a board of 20 tiles, with the last round played out.",
    rules: rulesSchema.parse({ rows: 4, columns: 5, finishRound: true }),
  },
];
