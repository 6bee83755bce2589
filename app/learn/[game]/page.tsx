import type { Metadata } from "next";
import type { ReactNode } from "react";
import { otherGames } from "@/components/games";
import { Tutorial } from "@/components/learn/tutorial";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { type GameProps, readGame } from "../../page-props";

export async function generateMetadata(props: GameProps): Promise<Metadata> {
  return { title: (await getWords())("learn:title", { title: (await readGame(props)).title }) };
}

async function LearnPage(props: GameProps): Promise<ReactNode> {
  const { id } = await readGame(props);
  return <Tutorial key={id} game={id} />;
}

export default withWords("learn/[game]/page", LearnPage, async ({ params }) => otherGames((await params).game));
