import { unescape as decode } from "node:querystring";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProfilePage } from "@/components/people/profile-page";
import { profilePath } from "@/components/people/profile-path";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp, requireAccount } from "@/server/pages/api";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("history:profile.title") };
}

async function PlayerPage({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const t = await getWords();
  const name = decode((await params).name);
  await requireAccount(profilePath(name));
  const profile = await lookUp((api) => api.people.profile({ name }));
  return profile.found ? (
    <ProfilePage profile={profile.value} />
  ) : (
    <DeadEnd title={t("history:profile.notFound")} reason={profile.reason} />
  );
}

export default withWords("players/[name]/page", PlayerPage);
