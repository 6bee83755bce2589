import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { parseRulesetName } from "@/server/rulesets/parse";

/** Marks that turn the text around them backwards are dropped, and a name that shows nothing counts as empty. */
export function parseVariantName(typed: string): string {
  const name = typed.replace(/\p{Bidi_Control}/gu, "");
  return parseRulesetName(/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : "");
}

export const nameTaken = (name: string): Refusal =>
  new Refusal("CONFLICT", message("variants:error.nameTaken", { name }));
