import { message } from "@/messages/message";
import type { ShippedRuleset } from "../engine/game";
import { rulesSchema } from "./playable";
import type { Rules } from "./settings";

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
];
