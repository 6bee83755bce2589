"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { ButtonLink } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { dailyPath } from "./paths";
import { StandingsList } from "./standings-list";
import { titleOf } from "./wording";

const SHOWN = 5;
const EVERY_MS = 15_000;

/** The top of today's board in one game, for a club or for the site, with the way to its page. */
export function DailyBoard({ game, clubId }: { game: string; clubId?: string }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().daily.get.queryOptions({ game, clubId }, { refetchInterval: EVERY_MS }));
  return (
    <Loaded query={query}>
      {(challenge) => (
        <div className="space-y-2">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <h3 className="text-lg">{titleOf(t, challenge)}</h3>
            <ButtonLink
              look={challenge.own ? "quiet" : "primary"}
              href={dailyPath(game, { club: clubId })}
              prefetch={false}
            >
              {t(challenge.own?.result ? "challenges:board.open" : "challenges:board.play")}
            </ButtonLink>
          </div>
          <StandingsList challenge={challenge} most={SHOWN} />
        </div>
      )}
    </Loaded>
  );
}
