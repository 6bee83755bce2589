import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { RulesPage } from "@/components/rules/rules-page";
import { findGame } from "@/games";
import { describeSettings } from "@/games/settings";
import { api, lookUp } from "@/server/pages/api";
import type { SearchProps } from "../../page-props";

interface GameProps extends SearchProps {
  readonly params: Promise<{ game: string }>;
}

export async function generateMetadata({ params }: GameProps): Promise<Metadata> {
  return { title: `${findGame((await params).game.toLowerCase())?.title ?? "Game"} rules` };
}

export default async function GameRulesPage({ params, searchParams }: GameProps): Promise<ReactNode> {
  const game = findGame((await params).game.toLowerCase()) ?? notFound();
  const { ruleset: id } = await searchParams;
  const offered = await (await api()).ruleset.list({ game: game.id });
  const asked = typeof id === "string" ? await lookUp((api) => api.ruleset.get({ id })) : null;
  const ruleset = asked ? asked.found && asked.value : offered[0];
  if (!ruleset || ruleset.game !== game.id) notFound();
  const settings = describeSettings(game, ruleset.rules);
  return <RulesPage game={gameUi(game.id)} ruleset={ruleset} offered={offered} settings={settings} />;
}
