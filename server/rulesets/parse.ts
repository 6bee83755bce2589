import type { Game } from "@/games/engine/game";
import { explainRules } from "@/games/rulesets/explain-rules";
import { message } from "@/messages/message";
import { Refusal, refuseInput } from "@/server/platform/errors";

const LONGEST_NAME = 40;

export interface RulesetText {
  readonly game: string;
  readonly name: string;
  readonly description?: string;
  readonly rules?: unknown;
}

/** Settings that are left out are Classic's. */
export function parseRules(game: Game, rules: unknown): unknown {
  const parsed = game.rulesSchema.safeParse(rules ?? {});
  if (!parsed.success) throw refuseInput(parsed.error, "rules", explainRules(game, parsed.error));
  return parsed.data;
}

export function parseRulesetName(typed: string): string {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name === "" || name.length > LONGEST_NAME || /\((draft|relaxed)\)$/i.test(name) || /\p{Cc}/u.test(name)) {
    throw new Refusal(
      "BAD_REQUEST",
      message("rulesets:error.name", { longest: LONGEST_NAME }),
      `name must have 1 to ${LONGEST_NAME} characters, and not end in (draft) or (relaxed).`,
    );
  }
  return name;
}
