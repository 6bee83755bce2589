import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { MemoryTrend } from "@/components/history/memory-trend";
import { Page } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../page-props";

export const metadata: Metadata = { title: "Your memory" };

async function MemoryPage(props: SearchProps): Promise<ReactNode> {
  await requireAccount("/history/memory");
  const asked = (await readQuery(props)).game;
  const game = (gameUis.find(({ id }) => id === asked) ?? gameUis[0])?.id ?? "";
  return (
    <Page title="Your memory">
      <Tabs
        label="Game"
        tabs={gameUis.map(({ id, title }) => ({
          href: `/history/memory?game=${id}`,
          label: title,
          isCurrent: id === game,
        }))}
      />
      <MemoryTrend trend={await (await api()).history.memory({ game })} />
    </Page>
  );
}

export default withWords("history/memory/page", MemoryPage);
