import { notFound } from "next/navigation";
import type { RulesetSummary } from "@/server/api/types";
import { lookUp } from "@/server/pages/api";
import { type GameProps, readGame, type SearchProps } from "../../page-props";

/** The version that the address names, if the visitor may read it, or the first on offer if it names none. */
export async function findRuleset(
  props: GameProps & SearchProps,
  offered: readonly RulesetSummary[],
): Promise<RulesetSummary> {
  const game = await readGame(props);
  const { ruleset: id } = await props.searchParams;
  const asked = typeof id === "string" ? await lookUp((api) => api.ruleset.get({ id })) : null;
  const ruleset = asked ? asked.found && asked.value : offered[0];
  return ruleset && ruleset.game === game.id ? ruleset : notFound();
}
