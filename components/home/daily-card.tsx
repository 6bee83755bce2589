"use client";

import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { DailyStatus } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { gameUi } from "../games";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { goTo } from "../ui/go-to";
import { useServerNow } from "../ui/server-clock";

const MINUTES_A_DAY = 24 * 60;
const WARNING_MINUTES = 60;

interface DailyCardProps {
  readonly daily: DailyStatus;
  readonly canSignUp: boolean;
}

function DailyAction({ daily: { attempt }, canSignUp }: DailyCardProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  if (attempt) {
    return (
      <ButtonLink href={`/m/${attempt.matchId}`} prefetch={false}>
        {attempt.score === null ? t("home:daily.resume") : t("home:daily.scored", { score: attempt.score })}
      </ButtonLink>
    );
  }
  if (!account || account.isGuest) {
    if (!canSignUp) return <ButtonLink href="/sign-in">{t("home:daily.signIn")}</ButtonLink>;
    return <ButtonLink href="/sign-up">{t("home:daily.signUp")}</ButtonLink>;
  }
  if (!account.verified) return <ButtonLink href="/account">{t("home:daily.confirm")}</ButtonLink>;
  return (
    <ActionButton look="primary" action={async () => goTo(`/m/${(await api.match.playDaily.mutate()).id}`)}>
      {t("home:daily.start")}
    </ActionButton>
  );
}

function MidnightWarning(): ReactNode {
  const t = useWords();
  const minutes = MINUTES_A_DAY - (Math.floor(useServerNow(10_000) / 60_000) % MINUTES_A_DAY);
  if (minutes > WARNING_MINUTES) return null;
  return <p className="font-bold text-warn">{t("home:daily.closesSoon", { minutes })}</p>;
}

export function DailyCard({ daily, canSignUp }: DailyCardProps): ReactNode {
  const t = useWords();
  const isOver = typeof daily.attempt?.score === "number";
  return (
    <section aria-labelledby="daily" className="card flex flex-wrap items-center gap-3">
      <CalendarDays aria-hidden className="size-12 shrink-0 rounded-xl bg-warn-soft p-2.5 text-warn" />
      <div className="grow basis-48">
        <h2 id="daily" className="text-xl">
          {t("home:daily.title")}
        </h2>
        <p className="text-muted">{t("home:daily.about", { game: gameUi(daily.game).title })}</p>
        {!isOver && <MidnightWarning />}
      </div>
      <DailyAction daily={daily} canSignUp={canSignUp} />
    </section>
  );
}
