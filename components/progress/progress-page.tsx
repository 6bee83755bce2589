"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { GuestNotice } from "../account/guest-notice";
import { useTRPC } from "../api/client";
import { useAccount } from "../api/provider";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { Page } from "../ui/section";
import { Badges } from "./badges";
import { Ladder } from "./ladder";
import { Levels } from "./levels";

const COUNT_AGAIN_MS = 1000;

/** It asks from the browser, because a long history is counted over several requests. */
export function ProgressPage(): ReactNode {
  const t = useWords();
  const isGuest = useAccount()?.isGuest;
  const query = useQuery(
    useTRPC().progress.get.queryOptions(undefined, {
      refetchOnMount: "always",
      refetchInterval: ({ state }) => (state.data?.isCounting ? COUNT_AGAIN_MS : false),
    }),
  );
  return (
    <Page title={t("progress:title")}>
      {isGuest && <GuestNotice />}
      <Loaded query={query}>
        {({ isCounting, ladders, courses, badges }) => (
          <>
            {isCounting && <Notice tone="info">{t("progress:counting")}</Notice>}
            <div className="grid gap-4 md:grid-cols-2">
              {ladders.map((ladder) => (
                <Ladder key={ladder.game} ladder={ladder} />
              ))}
            </div>
            {courses.map((course) => (
              <Levels key={`${course.rulesetId} ${course.relaxed}`} course={course} />
            ))}
            <Badges badges={badges} />
            <p className="text-sm text-muted">{t("progress:whatCounts")}</p>
          </>
        )}
      </Loaded>
    </Page>
  );
}
