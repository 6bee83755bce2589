import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { MemoryTrend } from "@/components/history/memory-trend";
import { Page } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("history:trend.title") };
}

async function MemoryPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  await requireAccount("/history/memory");
  const asked = (await readQuery(props)).game;
  const { history } = await api();
  const game = gameUis.find(({ id }) => id === asked)?.id ?? (await history.memoryGame()) ?? gameUis[0]?.id ?? "";
  return (
    <Page title={t("history:trend.title")}>
      <Tabs
        label={t("history:filter.game")}
        tabs={gameUis.map(({ id, title }) => ({
          href: `/history/memory?game=${id}`,
          label: title,
          isCurrent: id === game,
        }))}
      />
      <MemoryTrend trend={await history.memory({ game })} />
    </Page>
  );
}

export default withWords("history/memory/page", MemoryPage);
