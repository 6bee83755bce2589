"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubPreview } from "@/server/api/types";
import { enterAs } from "../account/session";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { GuestNameField, JoinForm } from "../lobby/join-form";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Notice } from "../ui/notice";
import { Panel } from "../ui/panel";

interface JoinClubProps {
  readonly inviteCode: string;
  readonly preview: ClubPreview;
  readonly canSignUp: boolean;
}

/** What a club's link opens. */
export function JoinClub({ inviteCode, preview, canSignUp }: JoinClubProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const here = `/clubs/join/${inviteCode}`;
  const link = (text: ReactNode): ReactNode => (
    <Link href={withNext("/device", here)} className="link">
      {text}
    </Link>
  );
  const join = async (): Promise<never> => goTo(`/clubs/${(await api.club.join.mutate({ inviteCode })).id}`, "replace");
  async function joinAsGuest(field: Fields): Promise<never> {
    await enterAs(field("guest"));
    return join();
  }
  return (
    <Panel title={t("clubs:join.title", { name: preview.name })}>
      <p>{t("clubs:join.intro", { count: preview.members })}</p>
      {account && (
        <JoinForm
          submit={account.needsName ? t("clubs:join.asGuest") : t("clubs:join.as", { name: account.name })}
          join={join}
        />
      )}
      {!account && canSignUp && (
        <Form submit={t("clubs:join.asGuest")} action={joinAsGuest}>
          <GuestNameField />
        </Form>
      )}
      {!account && !canSignUp && <Notice tone="info">{t("clubs:join.closed")}</Notice>}
      {!account && (
        <ButtonLink className="w-full" href={withNext("/sign-in", here)}>
          {t("clubs:join.signIn")}
        </ButtonLink>
      )}
      {!account && <p className="text-sm text-muted">{t.rich("clubs:join.elsewhere", { link })}</p>}
    </Panel>
  );
}
