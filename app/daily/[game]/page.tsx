import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DailyPage } from "@/components/challenges/daily-page";
import { dailyPath } from "@/components/challenges/paths";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import { NoChallenge } from "../../c/no-challenge";
import { type GameProps, readGame, readQuery, type SearchProps } from "../../page-props";

const BOARDS = ["ranked", "guests"] as const;

export async function generateMetadata(props: GameProps): Promise<Metadata> {
  const t = await getWords();
  return { title: t("challenges:title.anyDaily", { game: (await readGame(props)).title }) };
}

async function GameDailyPage(props: GameProps & SearchProps): Promise<ReactNode> {
  const { id: game } = await readGame(props);
  const { day, board, club } = await readQuery(props);
  const request = { game, day, board: BOARDS.find((known) => known === board), clubId: club };
  const daily = await lookUp((api) => api.daily.get(request));
  const path = dailyPath(game, { day, board, club });
  if (!daily.found) return <NoChallenge reason={daily.reason} path={path} />;
  return <DailyPage key={path} request={request} initial={daily.value} />;
}

export default withWords("daily/[game]/page", GameDailyPage);
