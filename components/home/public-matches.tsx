"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { type MatchPage, PagedMatches, pagingFrom } from "./paged-matches";

export function PublicMatches({ status, firstPage }: { status: "open" | "playing"; firstPage: MatchPage }): ReactNode {
  const t = useWords();
  const query = useInfiniteQuery(useTRPC().match.listPublic.infiniteQueryOptions({ status }, pagingFrom(firstPage)));
  return <PagedMatches title={t(`tables:list.${status}`)} query={query} empty={t(`tables:empty.${status}`)} />;
}
