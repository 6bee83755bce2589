import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClubList } from "@/components/clubs/club-list";
import { CreateClub } from "@/components/clubs/create-club";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("clubs:title") });

async function ClubsPage(): Promise<ReactNode> {
  const t = await getWords();
  await requireAccount("/clubs");
  return (
    <Page title={t("clubs:title")}>
      <ClubList clubs={await (await api()).club.list()} />
      <CreateClub />
    </Page>
  );
}

export default withWords("clubs/page", ClubsPage);
