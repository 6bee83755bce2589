import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Downloads } from "@/components/history/downloads";
import { HistoryFilter } from "@/components/history/history-filter";
import { MatchList } from "@/components/home/match-list";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, lookUp, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("history:list.title") };
}

async function HistoryPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await readQuery(props);
  const address = (more: object = {}): string =>
    `/history?${new URLSearchParams({ ...query, ...more } as Record<string, string>)}`;
  await requireAccount(address());
  const page = await lookUp((api) => api.history.list(query));
  const empty = Object.keys(query).length > 0 ? t("history:list.noneFits") : t("history:list.empty");
  return (
    <Page
      title={t("history:list.title")}
      aside={
        <div className="flex flex-wrap gap-2">
          <ButtonLink href="/progress">{t("progress:title")}</ButtonLink>
          <ButtonLink href="/history/memory">{t("history:trend.title")}</ButtonLink>
        </div>
      }
    >
      <HistoryFilter query={query} versions={await (await api()).ruleset.versions()} />
      {page.found ? <MatchList matches={page.value.items} empty={empty} /> : <Notice tone="bad">{page.reason}</Notice>}
      {page.found && page.value.nextCursor && (
        <ButtonLink href={address({ cursor: page.value.nextCursor })}>{t("history:list.older")}</ButtonLink>
      )}
      <Downloads />
    </Page>
  );
}

export default withWords("history/page", HistoryPage);
