import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PublicMatches } from "@/components/home/public-matches";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api } from "@/server/pages/api";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("tables:title") });

async function TablesPage(): Promise<ReactNode> {
  const t = await getWords();
  const { match } = await api();
  return (
    <Page
      title={t("tables:title")}
      aside={
        <ButtonLink look="primary" href="/new">
          {t("tables:newMatch")}
        </ButtonLink>
      }
    >
      <PublicMatches status="open" firstPage={await match.listPublic({ status: "open" })} />
      <PublicMatches status="playing" firstPage={await match.listPublic({ status: "playing" })} />
    </Page>
  );
}

export default withWords("tables/page", TablesPage);
