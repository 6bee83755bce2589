import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { RulesPage } from "@/components/rules/rules-page";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { publicPath } from "@/components/workshop/paths";
import { describeSettings } from "@/games/rulesets/settings";
import type { RulesetSummary } from "@/server/api/types";
import { api, lookUp } from "@/server/pages/api";
import { type GameProps, readGame, type SearchProps } from "../../page-props";
import { findRuleset } from "./find-ruleset";

export async function generateMetadata({ params }: GameProps): Promise<Metadata> {
  const t = await getWords();
  return { title: t("rules:title", { game: (await readGame({ params })).title }) };
}

async function findStartPath({ game, isVariant, variantId, version }: RulesetSummary): Promise<string | null> {
  if (!isVariant) return `/new?game=${game}`;
  const page = variantId === null ? null : await lookUp(({ variant }) => variant.get({ id: variantId }));
  return page?.found && page.value.isPlayable ? publicPath(page.value.id, version) : null;
}

async function GameRulesPage({ params, searchParams }: GameProps & SearchProps): Promise<ReactNode> {
  const game = await readGame({ params });
  const offered = await (await api()).ruleset.list({ game: game.id });
  const ruleset = await findRuleset({ params, searchParams }, offered);
  const settings = describeSettings(game, ruleset.rules);
  const { obstacle } = await (await api()).variant.standing();
  return (
    <RulesPage
      game={gameUi(game.id)}
      ruleset={ruleset}
      offered={offered}
      settings={settings}
      isWorkshopOpen={obstacle !== "closed"}
      startPath={await findStartPath(ruleset)}
    />
  );
}

export default withWords("rules/[game]/page", GameRulesPage);
