import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { RulesPage } from "@/components/rules/rules-page";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { describeSettings } from "@/games/rulesets/settings";
import { api, lookUp } from "@/server/pages/api";
import { type GameProps, readGame, type SearchProps } from "../../page-props";

export async function generateMetadata({ params }: GameProps): Promise<Metadata> {
  const t = await getWords();
  return { title: t("rules:title", { game: (await readGame({ params })).title }) };
}

async function GameRulesPage({ params, searchParams }: GameProps & SearchProps): Promise<ReactNode> {
  const game = await readGame({ params });
  const { ruleset: id } = await searchParams;
  const offered = await (await api()).ruleset.list({ game: game.id });
  const asked = typeof id === "string" ? await lookUp((api) => api.ruleset.get({ id })) : null;
  const ruleset = asked ? asked.found && asked.value : offered[0];
  if (!ruleset || ruleset.game !== game.id) notFound();
  const settings = describeSettings(game, ruleset.rules);
  return <RulesPage game={gameUi(game.id)} ruleset={ruleset} offered={offered} settings={settings} />;
}

export default withWords("rules/[game]/page", GameRulesPage);
