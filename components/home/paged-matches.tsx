import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useWords } from "#words";
import type { MatchSummary } from "@/server/api/types";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { MatchList } from "./match-list";

const REFRESH_MS = 15_000;

export interface MatchPage {
  readonly items: MatchSummary[];
  readonly nextCursor: string | null;
}

interface PagingOptions {
  readonly initialCursor: null;
  readonly initialData: InfiniteData<MatchPage, string | null>;
  readonly refetchInterval: number;
  getNextPageParam(page: MatchPage): string | null;
}

/** Query options for a list that begins with the page that the server drew, and keeps itself current. */
export const pagingFrom = (firstPage: MatchPage): PagingOptions => ({
  initialCursor: null,
  initialData: { pages: [firstPage], pageParams: [null] },
  refetchInterval: REFRESH_MS,
  getNextPageParam: (page) => page.nextCursor,
});

interface PagedMatchesProps {
  readonly title: string;
  readonly query: UseInfiniteQueryResult<InfiniteData<MatchPage, unknown>, unknown>;
  /** Without it, the whole section is left out while it has no matches. */
  readonly empty?: ReactNode;
}

export function PagedMatches({ title, query, empty }: PagedMatchesProps): ReactNode {
  const t = useWords();
  const headingId = useId();
  // A match whose place in the order changed between two requests can be on two pages.
  const matches = new Map(query.data?.pages.flatMap((page) => page.items).map((match) => [match.id, match]));
  if (matches.size === 0 && !empty) return null;
  return (
    <section aria-labelledby={headingId} className="space-y-2">
      <h2 id={headingId} className="text-xl">
        {title}
      </h2>
      <MatchList matches={[...matches.values()]} empty={empty} />
      {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t("home:showMore")}
        </Button>
      )}
    </section>
  );
}
