"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import type { InvitePreview } from "@/server/api/types";
import { SignUpForm } from "../account/sign-up-form";
import { api } from "../api/client";
import { gameUi } from "../games";
import { Form } from "../ui/form";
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
  const { game, host, email } = preview;
  const [declined, setDeclined] = useState(false);
  if (declined) return <DeadEnd title="You declined" reason={`We will let ${host} know.`} />;

  const join = async (): Promise<never> =>
    goTo(`/m/${(await api.match.join.mutate({ inviteCode, salt: newSalt() })).id}`);
  const decline = (): Promise<void> => api.match.declineByLink.mutate({ inviteCode }).then(() => setDeclined(true));
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading {...preview} title={`${host} invites you`} />
      <p>
        {gameUi(game).tagline} Play whenever it suits you; we email you when it is your turn.{" "}
        <Link href={`/rules/${game}`} className="link">
          Read the rules
        </Link>
      </p>
      {signedInAs ? (
        <Form submit={`Join as ${signedInAs}`} action={join} />
      ) : (
        <>
          <h2 className="border-t border-line pt-4 text-xl">Sign up to take your seat</h2>
          <SignUpForm next={`/join/${inviteCode}`} email={email} />
        </>
      )}
      {email && <Form submit="Decline" look="quiet" action={decline} />}
    </section>
  );
}
