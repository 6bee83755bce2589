import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { RulesetEditor } from "@/components/admin/ruleset-editor";
import { withWords } from "@/components/words/page-words";
import { api, requireAdmin } from "@/server/pages/api";
import { type GameProps, readGame, readQuery, type SearchProps } from "../../../../page-props";

export const metadata: Metadata = { title: "Edit a ruleset · Admin" };

async function EditRulesetPage(props: GameProps & SearchProps): Promise<ReactNode> {
  await requireAdmin("/admin");
  const [{ id: game }, query] = [await readGame(props), await readQuery(props)];
  const workbench = await (await api()).admin.workbench({ game });
  const draft = workbench.drafts.find(({ id }) => id === query.draft);
  const version = workbench.versions.find(({ id, isDefault }) => (query.from ? id === query.from : isDefault));
  const { name, description, rules } = (query.draft ? draft : version) ?? notFound();
  const initial = { id: draft?.id, game, name: query.copy ? `${name} copy` : name, description, rules };
  return <RulesetEditor workbench={workbench} initial={initial} />;
}

export default withWords("admin/rulesets/[game]/edit/page", EditRulesetPage);
