import type { ReactNode } from "react";
import { MembersPage } from "@/components/clubs/members-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { requireAccount } from "@/server/pages/api";
import { type ClubProps, clubMetadata, findClub } from "../../find-club";

export const generateMetadata = clubMetadata;

async function Members({ params }: ClubProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await params;
  await requireAccount(`/clubs/${id}/members`);
  const club = await findClub(id);
  return club.found ? <MembersPage club={club.value} /> : <DeadEnd title={t("clubs:notFound")} reason={club.reason} />;
}

export default withWords("clubs/[id]/members/page", Members);
