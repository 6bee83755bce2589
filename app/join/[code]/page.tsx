import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { Invitation } from "@/components/lobby/invitation";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, lookUp } from "@/server/pages/api";
import type { SearchProps } from "../../page-props";

interface JoinProps extends SearchProps {
  readonly params: Promise<{ code: string }>;
}

/** What a chat app shows for the link. */
export async function generateMetadata({ params }: JoinProps): Promise<Metadata> {
  const t = await getWords();
  const { code } = await params;
  const preview = await lookUp((api) => api.match.preview({ inviteCode: code }));
  if (!preview.found) return { title: t("lobby:join.plainTitle") };
  const { title, tagline } = gameUi(preview.value.game);
  return { title: t("lobby:join.title", { host: preview.value.host, game: title }), description: t(tagline) };
}

async function JoinPage({ params, searchParams }: JoinProps): Promise<ReactNode> {
  const t = await getWords();
  const { code } = await params;
  const preview = await lookUp((api) => api.match.preview({ inviteCode: code }));
  if (!preview.found) {
    if ("declined" in (await searchParams))
      return <DeadEnd title={t("lobby:declined.title")} reason={t("lobby:declined.reason")} />;
    return <DeadEnd title={t("lobby:deadLink.title")} reason={t("lobby:deadLink.reason")} />;
  }
  const { youAreSeated, matchId, obstacle } = preview.value;
  if (youAreSeated) redirect(`/m/${matchId}`);
  if (obstacle) return <DeadEnd title={t("lobby:join.refused")} reason={obstacle} />;
  const { isOpen } = await (await api()).account.registration();
  return <Invitation code={code} preview={preview.value} canSignUp={isOpen} />;
}

export default withWords("join/[code]/page", JoinPage);
