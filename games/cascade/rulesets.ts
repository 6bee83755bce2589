import { message } from "@/messages/message";
import type { ShippedRuleset } from "../engine/game";
import { LONGEST_MS, type Rules, rulesSchema } from "./settings";

const classic = rulesSchema.parse({});

export const rulesets: readonly ShippedRuleset<Rules>[] = [
  { name: "Classic", description: message("rulesets:description.cascade.classic"), rules: classic },
  {
    name: "Frenzy",
    description: message("rulesets:description.cascade.frenzy"),
    rules: {
      ...classic,
      bonusMode: "select",
      levels: classic.levels.map((level) => ({ ...level, target: 2 * level.target })),
    },
  },
];

const slowed = (milliseconds: number): number => Math.min(10 * milliseconds, LONGEST_MS);

export const relax = (rules: Rules): Rules => ({
  ...rules,
  bonusMs: slowed(rules.bonusMs),
  minRowMs: slowed(rules.minRowMs),
  levels: rules.levels.map((level) => ({ ...level, rowMs: slowed(level.rowMs) })),
});
