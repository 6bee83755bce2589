"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ErrorNotice } from "../ui/notice";
import { DeadEnd } from "../ui/panel";
import { HostActions } from "./host-actions";
import { MatchHeading } from "./match-heading";
import { newSalt } from "./salt";
import { freeSeats, SeatList } from "./seat-list";
import { ShareLink } from "./share-link";

/** A match before its start. */
export function Lobby({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const { id, game, you, players, ruleset, inviteCode } = match;
  const withdrawal = useMutation({
    mutationFn: (invitationId: string) => api.match.withdraw.mutate({ id, invitationId }),
    onSuccess: onChange,
  });
  if (match.status === "cancelled") {
    const wayOn = { href: `/new?game=${game}`, label: "Start a new match" };
    return <DeadEnd title="This match was cancelled" reason="Its host called it off before the start." wayOn={wayOn} />;
  }

  const isHost = you !== null && players[you]?.isHost;
  const isInvited = you === null && match.invitations.some(({ yours, declined }) => yours && !declined);
  const title = isInvited ? `${players.find((player) => player.isHost)?.name} invites you` : "Waiting for players";
  const goHome = (): Promise<never> => goTo("/");
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading title={title} game={game} ruleset={ruleset.name} seats={match.seats} recall={match.recall} />
      <SeatList match={match} onWithdraw={isHost ? withdrawal.mutate : undefined} />
      <ErrorNotice error={withdrawal.error} />
      {inviteCode && freeSeats(match) > 0 && <ShareLink code={inviteCode} />}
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
      {isInvited && (
        <div className="space-y-2">
          <Form submit="Accept" action={() => api.match.accept.mutate({ id, salt: newSalt() }).then(onChange)} />
          <Form submit="Decline" look="secondary" action={() => api.match.decline.mutate({ id }).then(goHome)} />
        </div>
      )}
    </section>
  );
}
