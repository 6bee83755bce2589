"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { InvitePreview } from "@/server/api/types";
import { exchangeTicket } from "../account/enter";
import { SignUpForm } from "../account/sign-up-form";
import { api } from "../api/client";
import { gameUi } from "../games";
import { Field } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { DeadEnd } from "../ui/panel";
import { MatchHeading } from "./match-heading";
import { newSalt } from "./salt";

interface InvitationProps {
  readonly code: string;
  readonly preview: InvitePreview;
  readonly signedInAs: string | undefined;
}

/** What an invitation link opens. */
export function Invitation({ code: inviteCode, preview, signedInAs }: InvitationProps): ReactNode {
  const t = useWords();
  const { game, host, email } = preview;
  const [declined, setDeclined] = useState(false);
  if (declined) return <DeadEnd title="You declined" reason={`We will let ${host} know.`} />;

  const join = async (): Promise<never> =>
    goTo(`/m/${(await api.match.join.mutate({ inviteCode, salt: newSalt() })).id}`, "replace");
  async function joinAsGuest(field: Fields): Promise<never> {
    await exchangeTicket(await api.account.enterAsGuest.mutate({ name: field("guest") }));
    return join();
  }
  const decline = (): Promise<void> => api.match.declineByLink.mutate({ inviteCode }).then(() => setDeclined(true));
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading {...preview} title={`${host} invites you`} />
      <p>
        {t(gameUi(game).tagline)}{" "}
        <Link href={`/rules/${game}`} className="link">
          Read the rules
        </Link>
      </p>
      {signedInAs ? (
        <Form submit={`Join as ${signedInAs}`} action={join} />
      ) : (
        <>
          <Form submit="Join as a guest" action={joinAsGuest}>
            <Field
              label="What shall we call you?"
              name="guest"
              maxLength={32}
              autoComplete="nickname"
              hint="That is all. You can add an email later, to be told of your turns."
            />
          </Form>
          <h2 className="border-t border-line pt-4 text-xl">Or sign up first</h2>
          <SignUpForm next={`/join/${inviteCode}`} email={email} />
        </>
      )}
      {email && <Form submit="Decline" look="quiet" action={decline} />}
    </section>
  );
}
