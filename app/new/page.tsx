import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { NewMatchForm } from "@/components/new-match/new-match-form";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("new-match:title") });

async function NewMatchPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { game: asked, invite } = await readQuery(props);
  const game = gameUis.find(({ id }) => id === asked)?.id;
  const query = new URLSearchParams({ ...(game && { game }), ...(invite && { invite }) });
  await requireAccount(query.size > 0 ? `/new?${query}` : "/new");
  const { ruleset } = await api();
  const rulesets = (await Promise.all(gameUis.map(({ id }) => ruleset.list({ game: id })))).flat();
  const initial = rulesets.find((offered) => !game || offered.game === game) ?? notFound();
  return (
    <section className="card mx-auto mt-2 max-w-2xl space-y-4 sm:mt-8">
      <h1 className="text-2xl sm:text-3xl">{t("new-match:title")}</h1>
      <NewMatchForm rulesets={rulesets} initial={initial} invited={invite ?? ""} />
    </section>
  );
}

export default withWords("new/page", NewMatchPage);
