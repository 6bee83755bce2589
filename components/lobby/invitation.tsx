"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { InvitePreview } from "@/server/api/types";
import { enterAs } from "../account/session";
import { SignUpForm } from "../account/sign-up-form";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { gameUi } from "../games";
import { PlaytestNotice } from "../playtest/playtest-notice";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Checkbox } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Notice } from "../ui/notice";
import { GuestNameField, JoinForm } from "./join-form";
import { useSendsMail } from "./mail-promise";
import { MatchHeading } from "./match-heading";
import { newSalt } from "./salt";

interface InvitationProps {
  readonly code: string;
  readonly preview: InvitePreview;
  readonly canSignUp: boolean;
}

/** What an invitation link opens. */
export function Invitation({ code: inviteCode, preview, canSignUp }: InvitationProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const { game, host, email } = preview;
  const here = `/join/${inviteCode}`;

  const sendsMail = useSendsMail();
  const mailChoice = email && sendsMail && (account?.isGuest ?? true) && (
    <Checkbox name="wantsMail" label={t("guest-mail:tick")} hint={t("guest-mail:tickHint", { email })} />
  );

  async function join(field: Fields): Promise<never> {
    const { id } = await api.match.join.mutate({ inviteCode, salt: newSalt() });
    if (field("wantsMail")) await api.guestMail.set.mutate({ wanted: true });
    return goTo(`/m/${id}`, "replace");
  }
  async function joinAsGuest(field: Fields): Promise<never> {
    await enterAs(field("guest"));
    return join(field);
  }
  async function decline(): Promise<never> {
    await api.match.declineByLink.mutate({ inviteCode });
    // The link is dead now, so this page would say otherwise whenever it was loaded again.
    return goTo(`${here}?declined`, "replace");
  }
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading {...preview} title={t("lobby:invitesYou", { host })} />
      <p>
        {t(gameUi(game).tagline)}{" "}
        <Link href={`/rules/${game}`} className="link">
          {t("lobby:readRules")}
        </Link>
      </p>
      {preview.isPlaytest && <PlaytestNotice rulesetId={preview.rulesetId} />}
      {account && (
        <JoinForm
          submit={account.needsName ? t("lobby:join.asGuest") : t("lobby:join.as", { name: account.name })}
          join={join}
        >
          {mailChoice}
        </JoinForm>
      )}
      {!account && canSignUp && (
        <>
          <Form submit={t("lobby:join.asGuest")} action={joinAsGuest}>
            <GuestNameField isOfferedMail={!!email} />
            {mailChoice}
          </Form>
          <h2 className="border-t border-line pt-4 text-xl">{t("lobby:join.signUpFirst")}</h2>
          <SignUpForm next={here} email={email} />
        </>
      )}
      {!account && !canSignUp && (
        <>
          <Notice tone="info">{t("lobby:join.closed", { host })}</Notice>
          <ButtonLink look="primary" className="w-full" href={withNext("/sign-in", here)}>
            {t("lobby:join.signIn")}
          </ButtonLink>
        </>
      )}
      {email && <Form submit={t("lobby:decline")} look="quiet" action={decline} />}
    </section>
  );
}
