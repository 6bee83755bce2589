"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeatOffer } from "@/server/api/types";
import { enterAs } from "../account/session";
import { api } from "../api/client";
import { KeepFresh } from "../api/keep-fresh";
import { useAccount } from "../api/provider";
import { GuestNameField, JoinForm } from "../lobby/join-form";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";

function Waiting({ opensAt }: { opensAt: string }): ReactNode {
  const t = useWords();
  return (
    <Notice tone="info">
      <KeepFresh />
      <p>{t.rich("seats:claim.waiting", { time: () => <LocalTime at={opensAt} /> })}</p>
    </Notice>
  );
}

interface ClaimSeatProps {
  readonly code: string;
  readonly offer: SeatOffer;
  readonly canSignUp: boolean;
}

/** What a link for a lost seat opens. */
export function ClaimSeat({ code, offer: { opensAt, host }, canSignUp }: ClaimSeatProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const claim = async (): Promise<never> => goTo(`/m/${(await api.seat.claim.mutate({ code })).id}`, "replace");
  async function claimAsGuest(field: Fields): Promise<never> {
    await enterAs(field("guest"));
    return claim();
  }
  if (opensAt) return <Waiting opensAt={opensAt} />;
  return (
    <>
      <p>{t("seats:claim.effect")}</p>
      {account && (
        <JoinForm
          submit={account.needsName ? t("seats:claim.asGuest") : t("seats:claim.as", { name: account.name })}
          join={claim}
        />
      )}
      {!account && canSignUp && (
        <Form submit={t("seats:claim.asGuest")} action={claimAsGuest}>
          <GuestNameField />
        </Form>
      )}
      {!account && !canSignUp && <Notice tone="info">{t("lobby:join.closed", { host })}</Notice>}
      {!account && (
        <ButtonLink look="quiet" className="w-full" href={withNext("/sign-in", `/seat/${code}`)}>
          {t("seats:claim.signIn")}
        </ButtonLink>
      )}
    </>
  );
}
