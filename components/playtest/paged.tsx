import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { ErrorNotice } from "../ui/notice";
import { Rows } from "../ui/rows";

interface PagedProps<Item> {
  readonly query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }, unknown>, unknown>;
  readonly empty: string;
  readonly more: string;
  children(item: Item): ReactNode;
}

export const BY_CURSOR = {
  initialCursor: null,
  getNextPageParam: ({ nextCursor }: { nextCursor: string | null }): string | null => nextCursor,
};

export function Paged<Item>({ query, empty, more, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <>
          <Rows empty={empty}>{pages.flatMap(({ items }) => items).map(children)}</Rows>
          {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
          {query.hasNextPage && (
            <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
              {more}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
