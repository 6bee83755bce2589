"use client";

import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { gameUi } from "../games";
import { gameBoard } from "../games/boards";
import { QuickStart } from "../new-match/quick-start";
import { ButtonLink } from "../ui/button";
import { useIsHydrated } from "../ui/use-is-hydrated";
import { usePractice } from "./use-practice";

export function Tutorial({ game }: { game: string }): ReactNode {
  const { hasSolo } = gameUi(game);
  const Table = gameBoard(game);
  const { live, advice, progress } = usePractice(game);
  return (
    <div data-following={useIsHydrated()} className="space-y-2 [--above:6rem]">
      <section aria-label="Coach" className="space-y-2 rounded-2xl bg-accent-soft p-2.5">
        <p role="status" className="flex min-h-15 gap-2 text-sm leading-snug font-bold sm:min-h-0 sm:text-lg">
          <GraduationCap aria-hidden className="shrink-0 text-accent" /> {advice}
        </p>
        <div
          aria-hidden
          style={{ width: `${100 * progress}%` }}
          className="h-1 rounded-full bg-accent motion-safe:transition-all"
        />
        {progress === 1 && (
          <div className="flex flex-wrap gap-2">
            {hasSolo && <QuickStart match={{ game, seats: 1 }}>Play solo</QuickStart>}
            <QuickStart match={{ game, seats: 2, bots: ["novice"] }}>Play a bot</QuickStart>
            <ButtonLink href={`/rules/${game}`}>Read all the rules</ButtonLink>
          </div>
        )}
      </section>
      <Table live={live} />
    </div>
  );
}
