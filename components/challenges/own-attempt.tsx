import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView, MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { useServerNow } from "../ui/server-clock";
import { NamedForm, SignInButton } from "./named-form";
import { OwnResult } from "./own-result";

const WARNING_MINUTES = 60;

function play({ code, game, daily, club }: ChallengeView): Promise<MatchView> {
  if (daily) return api.daily.play.mutate({ game, clubId: club?.id, waitsForStart: true });
  return api.challenge.play.mutate({ code: code ?? "", waitsForStart: true });
}

function practise({ code, game, daily, club }: ChallengeView): Promise<MatchView> {
  if (!daily) return api.challenge.practise.mutate({ code: code ?? "", waitsForStart: true });
  const { day, board } = daily;
  return api.daily.practise.mutate({ game, day, board: board ?? undefined, clubId: club?.id, waitsForStart: true });
}

function ClosingWarning({ closesAt }: { closesAt: string }): ReactNode {
  const t = useWords();
  const minutes = Math.max(1, Math.ceil((Date.parse(closesAt) - useServerNow(10_000)) / 60_000));
  return minutes <= WARNING_MINUTES && <Notice tone="warn">{t("challenges:start.closesSoon", { minutes })}</Notice>;
}

function Practise({ challenge }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  return (
    <NamedForm
      look="secondary"
      submit={t("challenges:practise.button")}
      action={async () => `/m/${(await practise(challenge)).id}`}
    >
      <p className="text-sm text-muted">{t("challenges:practise.help")}</p>
    </NamedForm>
  );
}

/** The one thing for the viewer to do while it is open: start, or carry on. Null once their attempt has a result. */
function NextStep({ challenge }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  const account = useAccount();
  const { own, obstacle, status, admits, closesAt, daily } = challenge;
  if (own?.status === "cancelled") return <Notice tone="info">{t("challenges:start.cancelled")}</Notice>;
  if (own?.result || status === "closed") return null;
  if (own) {
    return (
      <ButtonLink look="primary" className="w-full" prefetch={false} href={`/m/${own.matchId}`}>
        {t("challenges:start.resume")}
      </ButtonLink>
    );
  }
  if (obstacle) {
    const needsAddress = admits === "confirmed" && account && !account.verified;
    return (
      <>
        <Notice tone="info">{obstacle}</Notice>
        {!account && <SignInButton />}
        {needsAddress && (
          <ButtonLink look="primary" className="w-full" href={account.isGuest ? "/sign-up" : "/account"}>
            {t(account.isGuest ? "challenges:start.signUp" : "challenges:start.confirm")}
          </ButtonLink>
        )}
      </>
    );
  }
  return (
    <NamedForm
      submit={t(daily ? "challenges:start.daily" : "challenges:start.attempt")}
      action={async () => `/m/${(await play(challenge)).id}`}
    >
      <ClosingWarning closesAt={closesAt} />
    </NamedForm>
  );
}

export function OwnAttempt({ challenge }: { challenge: ChallengeView }): ReactNode {
  return (
    <>
      <OwnResult challenge={challenge} />
      <NextStep challenge={challenge} />
      {challenge.status === "closed" && <Practise challenge={challenge} />}
    </>
  );
}
