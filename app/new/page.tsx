import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { NewMatchForm } from "@/components/new-match/new-match-form";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import type { SearchProps } from "../page-props";

export const metadata: Metadata = { title: "New match" };

async function NewMatchPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { game: asked, invite } = await searchParams;
  const game = gameUis.find(({ id }) => id === asked)?.id;
  await requireAccount(game ? `/new?game=${game}` : "/new");
  const { ruleset } = await api();
  const rulesets = (await Promise.all(gameUis.map(({ id }) => ruleset.list({ game: id })))).flat();
  const initial = rulesets.find((offered) => !game || offered.game === game) ?? notFound();
  return (
    <section className="card mx-auto mt-2 max-w-2xl space-y-4 sm:mt-8">
      <h1 className="text-2xl sm:text-3xl">New match</h1>
      <NewMatchForm rulesets={rulesets} initial={initial} invited={typeof invite === "string" ? invite : ""} />
    </section>
  );
}

export default withWords("new/page", NewMatchPage);
