import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesetList } from "@/components/admin/ruleset-list";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { type GameProps, readGame } from "../../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("editor:listTitle") };
}

async function RulesetsPage(props: GameProps): Promise<ReactNode> {
  const { id } = await readGame(props);
  return <RulesetList key={id} game={id} />;
}

export default withWords("admin/rulesets/[game]/page", RulesetsPage);
