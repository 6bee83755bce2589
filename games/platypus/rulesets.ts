import { message } from "@/messages/message";
import type { ShippedRuleset } from "../engine/game";
import { rulesSchema } from "./playable";
import type { Rules } from "./settings";
import { WORDS } from "./tiles";

export const rulesets: readonly ShippedRuleset<Rules>[] = [
  {
    name: "Classic",
    description: message("rulesets:description.platypus.classic"),
    rules: rulesSchema.parse({}),
  },
  {
    name: "Balanced",
    description: message("rulesets:description.platypus.balanced"),
    rules: rulesSchema.parse({ finishRound: true }),
  },
  {
    name: "Quick",
    description: message("rulesets:description.platypus.quick"),
    rules: rulesSchema.parse({ rows: 4, columns: 5, finishRound: true }),
  },
  {
    name: "Expert",
    description: message("rulesets:description.platypus.expert"),
    rules: rulesSchema.parse({ matchOn: "face", words: WORDS, endAtTiles: 16, finishRound: true }),
  },
  {
    name: "Streak",
    description: message("rulesets:description.platypus.streak"),
    // A dealt hand would give the first seat a streak at once. Without one, SWAP has next to no use.
    rules: rulesSchema.parse({
      scoreAgain: true,
      handSize: 0,
      words: ["DRAW", "FLIP", "PILE", "STEAL", "TAKE"],
      finishRound: true,
    }),
  },
];
