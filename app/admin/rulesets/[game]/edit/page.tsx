import { randomUUID } from "node:crypto";
import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { RulesetEditor } from "@/components/admin/ruleset-editor";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { isSameName } from "@/games/rulesets/same-name";
import { api, requireAdmin } from "@/server/pages/api";
import { type GameProps, readGame, readQuery, type SearchProps } from "../../../../page-props";

/** Leaves room for "copy" and a number within the longest name. */
const LONGEST_COPIED_NAME = 30;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("editor:title") };
}

/** Edit carries on with that name's draft if there is one. Copy always starts a draft, under a name that is free. */
async function chooseDraft(game: string, from: string | undefined, isCopy: boolean): Promise<Record<string, string>> {
  const { versions, drafts } = await (await api()).admin.workbench({ game });
  const base = versions.find(({ id, isDefault }) => (from ? id === from : isDefault)) ?? notFound();
  const fresh = { draft: randomUUID(), from: base.id };
  if (!isCopy) {
    const begun = drafts.find(({ name }) => isSameName(name, base.name));
    return begun && (begun.baseId ?? base.id) === base.id ? { draft: begun.id } : { ...fresh, name: base.name };
  }
  const t = await getWords();
  for (let number = 1; ; number++) {
    const name = t("editor:copyName", { name: base.name.slice(0, LONGEST_COPIED_NAME), number });
    if (![...versions, ...drafts].some((taken) => isSameName(taken.name, name))) return { ...fresh, name };
  }
}

async function EditRulesetPage(props: GameProps & SearchProps): Promise<ReactNode> {
  await requireAdmin("/admin");
  const { id: game } = await readGame(props);
  const { draft: id, from, copy, name } = await readQuery(props);
  if (!id)
    redirect(`/admin/rulesets/${game}/edit?${new URLSearchParams(await chooseDraft(game, from, Boolean(copy)))}`);
  return <RulesetEditor address={{ game, id, start: from && name ? { baseId: from, name } : null }} />;
}

export default withWords("admin/rulesets/[game]/edit/page", EditRulesetPage);
