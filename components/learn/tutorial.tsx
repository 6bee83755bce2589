"use client";

import { GraduationCap } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { gameUi } from "../games";
import { gameBoard } from "../games/boards";
import { playSound } from "../match/audio/play-sound";
import { QuickStart } from "../new-match/quick-start";
import { ButtonLink } from "../ui/button";
import { useIsHydrated } from "../ui/use-is-hydrated";
import { useTutorialSession } from "./use-tutorial-session";

const AFTER_LAST_MOVE_MS = 800;

export function Tutorial({ game }: { game: string }): ReactNode {
  const t = useWords();
  const { session, practice } = useTutorialSession(game);
  const { advice, progress } = practice;
  useEffect(() => {
    if (progress === 1) playSound({ name: "win" }, AFTER_LAST_MOVE_MS);
  }, [progress]);
  const Board = gameBoard(game, session.match.players.length);
  return (
    <div data-following={useIsHydrated()} className="space-y-2 [--above:6rem] short:[--above:3.75rem]">
      <section
        aria-label={t("learn:coach")}
        className="space-y-2 rounded-2xl bg-accent-soft p-2.5 forced-colors:border short:space-y-0.5 short:py-1"
      >
        <p
          role="status"
          className="flex min-h-15 gap-2 text-sm leading-snug font-bold sm:min-h-0 sm:text-lg short:min-h-10 short:text-sm"
        >
          <GraduationCap aria-hidden className="shrink-0 text-accent" /> <span>{advice && t(advice)}</span>
        </p>
        <div
          aria-hidden
          style={{ width: `${100 * progress}%` }}
          className="h-1 rounded-full bg-accent motion-safe:transition-all forced-colors:border-2"
        />
        {progress === 1 && (
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {gameUi(game).hasSolo && <QuickStart match={{ game, seats: 1 }}>{t("learn:playSolo")}</QuickStart>}
            <QuickStart match={{ game, seats: 2, bots: ["novice"] }}>{t("learn:playBot")}</QuickStart>
            <ButtonLink href={`/rules/${game}`}>{t("learn:readRules")}</ButtonLink>
          </div>
        )}
      </section>
      <Board session={session} />
    </div>
  );
}
