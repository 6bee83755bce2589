import type { Translator } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import { presentRuleset } from "./present-ruleset";
import type { RulesetSummary, RulesetView } from "./schemas";

/** The designer's name is looked up each time, so that it follows a change of name and goes with the account. */
export async function presentWithCredit(db: Db, t: Translator, ruleset: RulesetSummary): Promise<RulesetView> {
  const view = presentRuleset(t, ruleset);
  const { designerId: id, description } = view;
  const designer = id === null ? null : await db.user.findUnique({ where: { id }, select: { name: true } });
  if (!designer) return view;
  return { ...view, description: t("variants:credit", { designer: designer.name, description }).trim() };
}
