import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { Invitation } from "@/components/lobby/invitation";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { currentAccount, lookUp } from "@/server/pages/api";

interface JoinProps {
  readonly params: Promise<{ code: string }>;
}

/** What a chat app shows for the link. */
export async function generateMetadata({ params }: JoinProps): Promise<Metadata> {
  const { code } = await params;
  const preview = await lookUp((api) => api.match.preview({ inviteCode: code }));
  if (!preview.found) return { title: "You are invited" };
  const { title, tagline } = gameUi(preview.value.game);
  return { title: `${preview.value.host} invites you to play ${title}`, description: (await getWords())(tagline) };
}

async function JoinPage({ params }: JoinProps): Promise<ReactNode> {
  const { code } = await params;
  const preview = await lookUp((api) => api.match.preview({ inviteCode: code }));
  if (!preview.found) {
    const reason = `${preview.reason} If you accepted it, the match is on your home page.`;
    return <DeadEnd title="This invitation no longer works" reason={reason} />;
  }
  const { youAreSeated, matchId, obstacle } = preview.value;
  if (youAreSeated) redirect(`/m/${matchId}`);
  if (obstacle) return <DeadEnd title="You cannot join this match" reason={obstacle} />;
  return <Invitation code={code} preview={preview.value} signedInAs={(await currentAccount())?.name} />;
}

export default withWords("join/[code]/page", JoinPage);
