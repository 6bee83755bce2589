import type { ReactNode } from "react";
import { ClubPage } from "@/components/clubs/club-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp, requireAccount } from "@/server/pages/api";
import { type ClubProps, clubMetadata, findClub } from "../find-club";

export const generateMetadata = clubMetadata;

async function Club({ params }: ClubProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await params;
  await requireAccount(`/clubs/${id}`);
  const club = await findClub(id);
  if (!club.found) return <DeadEnd title={t("clubs:notFound")} reason={club.reason} />;
  const seasons = await Promise.all(club.value.seasonIds.map((id) => lookUp((api) => api.season.get({ id }))));
  return <ClubPage club={club.value} seasons={seasons.flatMap((season) => (season.found ? [season.value] : []))} />;
}

export default withWords("clubs/[id]/page", Club);
