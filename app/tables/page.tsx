import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MatchList } from "@/components/home/match-list";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/section";
import { withWords } from "@/components/words/page-words";
import { api } from "@/server/pages/api";

export const metadata: Metadata = { title: "Public tables" };

async function TablesPage(): Promise<ReactNode> {
  const { open, playing } = await (await api()).match.tables();
  return (
    <Page
      title="Public tables"
      aside={
        <ButtonLink look="primary" href="/new">
          New match
        </ButtonLink>
      }
    >
      <h2 className="text-xl">Waiting for players</h2>
      <MatchList matches={open} empty="Nobody is waiting. Create a match and make it public, and it appears here." />
      <h2 className="text-xl">Being played</h2>
      <MatchList matches={playing} empty="Public matches can be watched here while they run." />
    </Page>
  );
}

export default withWords("tables/page", TablesPage);
