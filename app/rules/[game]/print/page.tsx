import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { usualPaper } from "@/components/paper/papers";
import { PrintPage } from "@/components/paper/print-page";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api } from "@/server/pages/api";
import { type GameProps, readGame, type SearchProps } from "../../../page-props";
import { findRuleset } from "../find-ruleset";

export async function generateMetadata(props: GameProps): Promise<Metadata> {
  const t = await getWords();
  return { title: t("paper:title", { game: (await readGame(props)).title }) };
}

async function GamePrintPage(props: GameProps & SearchProps): Promise<ReactNode> {
  const paper = usualPaper((await headers()).get("accept-language"));
  const offered = await (await api()).ruleset.list({ game: (await readGame(props)).id });
  return <PrintPage ruleset={await findRuleset(props, offered)} usualPaper={paper} />;
}

export default withWords("rules/[game]/print/page", GamePrintPage);
