import type { Metadata } from "next";
import type { ReactNode } from "react";
import { cache } from "react";
import { SeasonPage } from "@/components/clubs/season/season-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { currentAccount, lookUp, requireAccount } from "@/server/pages/api";

interface SeasonProps {
  readonly params: Promise<{ id: string }>;
}

const findSeason = cache((id: string) => lookUp((api) => api.season.get({ id })));

export async function generateMetadata({ params }: SeasonProps): Promise<Metadata> {
  const t = await getWords();
  const season = (await currentAccount()) && (await findSeason((await params).id));
  return { title: season?.found ? t("seasons:title", { number: season.value.number }) : t("seasons:notFound") };
}

async function Season({ params }: SeasonProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await params;
  await requireAccount(`/seasons/${id}`);
  const season = await findSeason(id);
  return season.found ? (
    <SeasonPage season={season.value} />
  ) : (
    <DeadEnd title={t("seasons:notFound")} reason={season.reason} />
  );
}

export default withWords("seasons/[id]/page", Season);
