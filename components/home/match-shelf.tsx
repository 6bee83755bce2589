"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { type MatchPage, PagedMatches, pagingFrom } from "./paged-matches";
import { type Shelf, shelfQuery } from "./shelves";

interface MatchShelfProps {
  readonly shelf: Shelf;
  readonly firstPage: MatchPage;
  readonly empty?: ReactNode;
}

export function MatchShelf({ shelf, firstPage, empty }: MatchShelfProps): ReactNode {
  const t = useWords();
  const query = useInfiniteQuery(useTRPC().match.list.infiniteQueryOptions(shelfQuery(shelf), pagingFrom(firstPage)));
  return <PagedMatches title={t(`home:shelf.${shelf}`)} query={query} empty={empty} />;
}
