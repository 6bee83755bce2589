"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { Notice } from "../ui/notice";

/** For somebody who is signed in: their versions that have new feedback, if any do. */
export function FeedbackNews(): ReactNode {
  const t = useWords();
  const { data: news = [] } = useQuery(useTRPC().playtest.news.queryOptions());
  if (news.length === 0) return null;
  return (
    <Notice tone="info">
      {news.map(({ variantId, rulesetId, name, version, count }) => (
        <p key={rulesetId}>
          <Link href={`/workshop/${variantId}?version=${version}`} prefetch={false} className="link">
            {t("playtest-owner:news", { count, name, version })}
          </Link>
        </p>
      ))}
    </Notice>
  );
}
