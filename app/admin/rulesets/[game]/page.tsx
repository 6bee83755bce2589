import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesetList } from "@/components/admin/ruleset-list";
import { withWords } from "@/components/words/page-words";
import { type GameProps, readGame } from "../../../page-props";

export const metadata: Metadata = { title: "Rulesets · Admin" };

async function RulesetsPage(props: GameProps): Promise<ReactNode> {
  const { id } = await readGame(props);
  return <RulesetList key={id} game={id} />;
}

export default withWords("admin/rulesets/[game]/page", RulesetsPage);
