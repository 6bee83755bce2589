"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import type { MatchSummary } from "@/server/api/types";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { MatchList } from "./match-list";
import { PAGE_SIZE, type Shelf } from "./shelves";

const REFRESH_MS = 15_000;

export interface ShelfPage {
  readonly items: MatchSummary[];
  readonly nextCursor: string | null;
}

export function MatchShelf({ shelf, firstPage }: { shelf: Shelf; firstPage: ShelfPage }): ReactNode {
  const headingId = useId();
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage, isFetchNextPageError } = useInfiniteQuery({
    queryKey: ["shelf", shelf.query],
    queryFn: ({ pageParam: cursor }) => api.match.list.query({ ...shelf.query, cursor, limit: PAGE_SIZE }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    initialData: { pages: [firstPage], pageParams: [null] },
    refetchInterval: REFRESH_MS,
    // Coming back from a match must not show the list as it was before.
    gcTime: 0,
  });
  const matches = data.pages.flatMap((page) => page.items);
  if (matches.length === 0 && !shelf.empty) return null;
  return (
    <section aria-labelledby={headingId} className="space-y-2">
      <h2 id={headingId} className="text-xl">
        {shelf.title}
      </h2>
      <MatchList matches={matches} empty={shelf.empty} />
      {isFetchNextPageError && <ErrorNotice error={error} />}
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
    </section>
  );
}
