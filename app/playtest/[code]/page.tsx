import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { gameUi } from "@/components/games";
import { PlaytestPage } from "@/components/playtest/playtest-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";

interface CodeProps {
  readonly params: Promise<{ code: string }>;
}

const findOffer = cache((code: string) => lookUp((api) => api.playtest.offer({ code })));

/** What a chat app shows for the link. */
export async function generateMetadata({ params }: CodeProps): Promise<Metadata> {
  const t = await getWords();
  const offer = await findOffer((await params).code);
  const robots = { index: false };
  if (!offer.found) return { title: t("playtest-play:deadLink"), robots };
  const { name, game, pitch } = offer.value;
  const { title, tagline } = gameUi(game);
  return { title: t("playtest-play:title", { name, game: title }), description: pitch || t(tagline), robots };
}

async function PlaytestLinkPage({ params }: CodeProps): Promise<ReactNode> {
  const t = await getWords();
  const { code } = await params;
  const offer = await findOffer(code);
  if (!offer.found) return <DeadEnd title={t("playtest-play:deadLink")} reason={offer.reason} />;
  return <PlaytestPage code={code} offer={offer.value} />;
}

export default withWords("playtest/[code]/page", PlaytestLinkPage);
