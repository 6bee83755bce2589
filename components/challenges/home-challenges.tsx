"use client";

import { CalendarDays, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { TodaysDailies } from "@/server/api/types";
import { useAccount } from "../api/provider";
import { gameUi } from "../games";
import { ButtonLink } from "../ui/button";
import { ChallengeList } from "./challenge-list";
import { Countdown } from "./countdown";
import { dailyPath } from "./paths";
import { formatScore } from "./wording";

function DailyLink({ game: id, attempt }: TodaysDailies["games"][number]): ReactNode {
  const t = useWords();
  const { title: game, hasSolo } = gameUi(id);
  const isPlaying = attempt?.status === "playing";
  const score = attempt?.score ?? null;
  return (
    <ButtonLink className="grow" prefetch={false} href={isPlaying ? `/m/${attempt.matchId}` : dailyPath(id)}>
      {score === null
        ? t(isPlaying ? "challenges:home.resume" : "challenges:home.play", { game })
        : t("challenges:home.scored", { game, score: formatScore(t, score, !hasSolo) })}
    </ButtonLink>
  );
}

/** The home page's way into today's dailies and into challenges. */
export function HomeChallenges({ daily }: { daily: TodaysDailies }): ReactNode {
  const t = useWords();
  const account = useAccount();
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <section aria-labelledby="daily" className="card space-y-3">
        <div className="flex items-center gap-3">
          <CalendarDays aria-hidden className="size-12 shrink-0 rounded-xl bg-warn-soft p-2.5 text-warn" />
          <div className="min-w-0">
            <h2 id="daily" className="text-xl">
              {t("challenges:home.daily", { number: daily.number })}
            </h2>
            <p className="text-muted">
              {t.rich("challenges:home.aboutDaily", { time: () => <Countdown until={daily.endsAt} /> })}
            </p>
          </div>
        </div>
        <div className="flex flex-wrap gap-2">
          {daily.games.map((one) => (
            <DailyLink key={one.game} {...one} />
          ))}
        </div>
      </section>
      <section aria-labelledby="challenges" className="card space-y-3">
        <div className="flex items-center gap-3">
          <Swords aria-hidden className="size-12 shrink-0 rounded-xl bg-accent-soft p-2.5 text-accent" />
          <div className="min-w-0">
            <h2 id="challenges" className="text-xl">
              {t("challenges:home.challenges")}
            </h2>
            <p className="text-muted">{t("challenges:home.aboutChallenges")}</p>
          </div>
        </div>
        {account && <ChallengeList />}
        <ButtonLink className="w-full" href="/c/new" prefetch={false}>
          {t("challenges:new.button")}
        </ButtonLink>
      </section>
    </div>
  );
}
