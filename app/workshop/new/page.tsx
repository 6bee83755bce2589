import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { Gate } from "@/components/workshop/gate";
import { findGame } from "@/games";
import { isSameName } from "@/games/rulesets/same-name";
import { api, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../page-props";
import { EditorPage } from "../editor-page";
import { NoVariant } from "../find-variant";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("workshop:make") });

async function suggestName(game: string, taken: readonly { name: string }[]): Promise<string> {
  const t = await getWords();
  for (let number = 1; ; number++) {
    const name = t("workshop:editor.suggestedName", { game, number });
    if (!taken.some((other) => isSameName(other.name, name))) return name;
  }
}

async function NewVariantPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await readQuery(props);
  const game = findGame(query.game?.toLowerCase() ?? "") ?? redirect("/workshop");
  const { variant } = await api();
  const { obstacle, quotas } = await variant.standing();
  if (obstacle)
    return <Gate obstacle={obstacle} next={`/workshop/new?${new URLSearchParams(query as Record<string, string>)}`} />;
  const mine = await variant.mine();
  if (mine.length >= quotas.variants) {
    const reason = t("variants:error.tooManyVariants", { most: quotas.variants });
    return (
      <DeadEnd title={t("workshop:make")} reason={reason} wayOn={{ href: "/workshop", label: t("workshop:goTo") }} />
    );
  }
  const { from } = query;
  const base = from ? await lookUp(({ ruleset }) => ruleset.get({ id: from })) : null;
  if (base && !base.found) return <NoVariant reason={base.reason} />;
  const rules = base?.value.game === game.id ? base.value.rules : game.rulesets[0]?.rules;
  const start = { game: game.id, newest: 0, name: await suggestName(game.title, mine), rules };
  return (
    <EditorPage title={t("workshop:makeFor", { game: game.title })} game={game} start={start} proposed={query.rules} />
  );
}

export default withWords("workshop/new/page", NewVariantPage);
