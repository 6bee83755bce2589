"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { CopyField } from "../ui/copy-field";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ErrorNotice } from "../ui/notice";
import { DeadEnd } from "../ui/panel";
import { HostActions } from "./host-actions";
import { MatchHeading } from "./match-heading";
import { ReachNotice } from "./reach-notice";
import { newSalt } from "./salt";
import { freeSeats, SeatList } from "./seat-list";

/** A match before its start. */
export function Lobby({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const { id, game, you, players, ruleset, inviteCode } = match;
  const change = useMutation({ mutationFn: (ask: () => Promise<MatchView>) => ask(), onSuccess: onChange });
  const hostCan = {
    withdraw: (invitationId: string) => change.mutate(() => api.match.withdraw.mutate({ id, invitationId })),
    remove: (key: number) => change.mutate(() => api.match.remove.mutate({ id, key })),
  };
  if (match.status === "cancelled") {
    const wayOn = { href: `/new?game=${game}`, label: "Start a new match" };
    return (
      <DeadEnd
        title="This match was cancelled"
        reason="Its host or an admin called it off, or it never filled."
        wayOn={wayOn}
      />
    );
  }

  const isHost = you !== null && players[you]?.isHost;
  const isInvited = you === null && match.invitations.some(({ yours, declined }) => yours && !declined);
  const title = isInvited ? `${players.find((player) => player.isHost)?.name} invites you` : "Waiting for players";
  const accept = (): Promise<void> => api.match.accept.mutate({ id, salt: newSalt() }).then(onChange);
  const goHome = (): Promise<never> => goTo("/");
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading
        title={title}
        game={game}
        ruleset={ruleset.name}
        seats={match.seats}
        recall={match.recall}
        turnSeconds={match.turnSeconds}
      />
      <SeatList match={match} hostCan={isHost ? hostCan : undefined} />
      <ErrorNotice error={change.error} />
      {inviteCode && freeSeats(match) > 0 && (
        <CopyField
          key={inviteCode}
          label="Invitation link"
          text={`{site}/join/${inviteCode}`}
          hint="Anybody with this link can take a free seat."
        />
      )}
      {isHost && <ReachNotice />}
      <p className="text-muted">
        The match starts when the last seat is taken{you !== null && ", and we email you then"}. Meanwhile,{" "}
        <Link href={`/rules/${game}?ruleset=${ruleset.id}`} className="link">
          read the rules
        </Link>
        .
      </p>
      {isHost && <HostActions match={match} onChange={onChange} />}
      {you !== null && !isHost && (
        <Form submit="Leave the match" look="danger" action={() => api.match.leave.mutate({ id }).then(goHome)} />
      )}
      {you === null && !isInvited && match.isPublic && <Form submit="Take a seat" action={accept} />}
      {isInvited && (
        <div className="space-y-2">
          <Form submit="Accept" action={accept} />
          <Form submit="Decline" look="secondary" action={() => api.match.decline.mutate({ id }).then(goHome)} />
        </div>
      )}
    </section>
  );
}
