"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { LazyFeedbackForm } from "../playtest/lazy";
import { ButtonLink } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { ChallengeButton } from "./challenge-button";
import { OwnResult } from "./own-result";
import { pathOf } from "./paths";
import { whileLive } from "./polling";
import { StandingsList } from "./standings-list";
import { titleOf } from "./wording";

const SHOWN = 5;

/** The board that had the focus has just gone. */
const focusOnce = (element: HTMLElement | null): void => element?.focus();

/** The whole screen of an attempt that has ended while its challenge is open. The server sends no board for it. */
export function AttemptResult({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  const { id, you, opensAt, scores } = match;
  const options = { enabled: you !== null, refetchInterval: whileLive, gcTime: 0 };
  const query = useQuery(useTRPC().challenge.ofMatch.queryOptions({ id }, options));
  return (
    <section className="card mx-auto mt-2 max-w-md space-y-4 sm:mt-8">
      <h1 ref={focusOnce} tabIndex={-1} className="text-center text-2xl outline-none sm:text-3xl">
        {query.data ? titleOf(t, query.data) : t("challenges:result.title")}
      </h1>
      {you !== null && !query.data && (
        <p className="text-center font-bold">{t("challenges:result.scored", { points: scores[you] ?? 0 })}</p>
      )}
      {you !== null && (
        <Loaded query={query}>
          {(challenge) => (
            <>
              <OwnResult challenge={challenge} />
              <StandingsList challenge={challenge} most={SHOWN} />
              <div className="flex flex-wrap gap-2">
                <ButtonLink className="grow" href={pathOf(challenge)} prefetch={false}>
                  {t("challenges:result.allStandings")}
                </ButtonLink>
                <ChallengeButton className="grow" match={match} />
              </div>
            </>
          )}
        </Loaded>
      )}
      {match.isPlaytest && you !== null && <LazyFeedbackForm id={id} />}
      {opensAt && query.data?.status !== "closed" && (
        <p className="text-sm text-muted">
          {t.rich("challenges:result.sealed", { time: () => <LocalTime at={opensAt} /> })}
        </p>
      )}
    </section>
  );
}
