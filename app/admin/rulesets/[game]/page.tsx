import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesetList } from "@/components/admin/ruleset-list";
import { type GameProps, readGame } from "../../../page-props";

export const metadata: Metadata = { title: "Rulesets · Admin" };

export default async function RulesetsPage(props: GameProps): Promise<ReactNode> {
  const { id } = await readGame(props);
  return <RulesetList key={id} game={id} />;
}
