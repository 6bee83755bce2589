import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Invitation } from "@/components/lobby/invitation";
import { DeadEnd } from "@/components/ui/panel";
import { currentAccount, lookUp } from "@/server/pages/api";

export const metadata: Metadata = { title: "You are invited" };

export default async function JoinPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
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
