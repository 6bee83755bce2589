import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { JoinClub } from "@/components/clubs/join-club";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, lookUp } from "@/server/pages/api";

interface JoinProps {
  readonly params: Promise<{ code: string }>;
}

/** What a chat app shows for the link. */
export async function generateMetadata({ params }: JoinProps): Promise<Metadata> {
  const t = await getWords();
  const { code } = await params;
  const preview = await lookUp((api) => api.club.preview({ inviteCode: code }));
  return { title: preview.found ? t("clubs:join.title", { name: preview.value.name }) : t("clubs:join.plainTitle") };
}

async function JoinClubPage({ params }: JoinProps): Promise<ReactNode> {
  const t = await getWords();
  const { code } = await params;
  const preview = await lookUp((api) => api.club.preview({ inviteCode: code }));
  if (!preview.found) return <DeadEnd title={t("clubs:join.plainTitle")} reason={preview.reason} />;
  const { id, obstacle } = preview.value;
  if (id) redirect(`/clubs/${id}`);
  if (obstacle) return <DeadEnd title={t("clubs:join.refused")} reason={obstacle} />;
  const { isOpen } = await (await api()).account.registration();
  return <JoinClub inviteCode={code} preview={preview.value} canSignUp={isOpen} />;
}

export default withWords("clubs/join/[code]/page", JoinClubPage);
