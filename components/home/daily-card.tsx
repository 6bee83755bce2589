"use client";

import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import type { DailyStatus } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { gameUi } from "../games";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { goTo } from "../ui/go-to";

function WayIn({ attempt }: Pick<DailyStatus, "attempt">): ReactNode {
  const account = useAccount();
  if (attempt)
    return (
      <ButtonLink href={`/m/${attempt.matchId}`} prefetch={false}>
        {attempt.score === null ? "Carry on" : `You scored ${attempt.score}`}
      </ButtonLink>
    );
  if (!account || account.isGuest) return <ButtonLink href="/sign-up">Sign up to take part</ButtonLink>;
  if (!account.verified) return <ButtonLink href="/account">Confirm your address to take part</ButtonLink>;
  return (
    <ActionButton look="primary" action={async () => goTo(`/m/${(await api.match.playDaily.mutate()).id}`)}>
      Start today's run
    </ActionButton>
  );
}

export function DailyCard({ daily: { game, attempt } }: { daily: DailyStatus }): ReactNode {
  return (
    <section aria-labelledby="daily" className="card flex flex-wrap items-center gap-3">
      <CalendarDays aria-hidden className="size-12 shrink-0 rounded-xl bg-warn-soft p-2.5 text-warn" />
      <div className="grow basis-48">
        <h2 id="daily" className="text-xl">
          Daily challenge
        </h2>
        <p className="text-muted">One deal of {gameUi(game).title} for everybody, and one attempt each.</p>
      </div>
      <WayIn attempt={attempt} />
    </section>
  );
}
