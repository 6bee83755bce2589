import type { Metadata } from "next";
import { cache } from "react";
import { getWords } from "@/components/words/on-server";
import type { ClubView } from "@/server/api/types";
import { type Answer, currentAccount, lookUp } from "@/server/pages/api";

export interface ClubProps {
  readonly params: Promise<{ id: string }>;
}

export const findClub: (id: string) => Promise<Answer<ClubView>> = cache((id) => lookUp((api) => api.club.get({ id })));

export async function clubMetadata({ params }: ClubProps): Promise<Metadata> {
  const club = (await currentAccount()) && (await findClub((await params).id));
  return { title: club?.found ? club.value.name : (await getWords())("clubs:title") };
}
