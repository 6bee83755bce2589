"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { GuestNameForm } from "../account/guest-name-form";
import { api } from "../api/client";
import { gameUi } from "../games";
import { LazyDisclosure } from "../match/on-demand";
import { MatchChannel } from "../notifications/match-channel";
import { LazyPlaytestNotice } from "../playtest/lazy";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ErrorNotice } from "../ui/notice";
import { DeadEnd } from "../ui/panel";
import { GuestMail } from "./guest-mail";
import { HostActions } from "./host-actions";
import { JoinForm } from "./join-form";
import { MailPromise } from "./mail-promise";
import { MatchHeading } from "./match-heading";
import { PublicSeat } from "./public-seat";
import { ReachNotice } from "./reach-notice";
import { newSalt } from "./salt";
import { SeatList } from "./seat-list";
import { ShareLink } from "./share-link";

/** A match before its start. */
export function Lobby({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const t = useWords();
  const { id, game, you, players, ruleset, inviteCode, isInvited } = match;
  const change = useMutation({ mutationFn: (send: () => Promise<MatchView>) => send(), onSuccess: onChange });
  const hostControls = {
    withdraw: (invitationId: string) => change.mutate(() => api.match.withdraw.mutate({ id, invitationId })),
    remove: (key: number) => change.mutate(() => api.match.remove.mutate({ id, key })),
    setHelp: (key: number, hasOpenRecall: boolean) =>
      change.mutate(() => api.match.setHelp.mutate({ id, key, hasOpenRecall })),
  };
  if (match.status === "cancelled") {
    const wayOn = { href: `/new?game=${game}`, label: t("lobby:cancelled.startAnother") };
    const reason = t(`lobby:cancelled.cause.${match.cancelCause ?? "unknown"}`);
    return <DeadEnd title={t("lobby:cancelled.title")} reason={reason} wayOn={wayOn} />;
  }

  const isSeated = you !== null;
  const isHost = isSeated && players[you]?.isHost;
  const host = players.find((player) => player.isHost)?.name ?? "";
  const accept = (): Promise<void> => api.match.accept.mutate({ id, salt: newSalt() }).then(onChange);
  const leave = (): Promise<never> => api.match.leave.mutate({ id }).then(() => goTo("/"));
  const decline = (): Promise<never> => api.match.decline.mutate({ id }).then(() => goTo("/"));
  const playtest = match.isPlaytest && <LazyPlaytestNotice rulesetId={ruleset.id} />;
  const rulesLink = (text: ReactNode): ReactNode => (
    <Link href={`/rules/${game}?ruleset=${ruleset.id}`} className="link">
      {text}
    </Link>
  );
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading
        title={isInvited ? t("lobby:invitesYou", { host }) : t("lobby:title")}
        game={game}
        ruleset={ruleset.name}
        seats={match.seats}
        recall={match.recall}
        turnSeconds={match.turnSeconds}
      />
      <SeatList match={match} hostControls={isHost ? hostControls : undefined} />
      {!isSeated && playtest}
      {match.promisesHelp && <p className="text-muted">{t("lobby:promisesHelp", { host })}</p>}
      <ErrorNotice error={change.error} />
      {isSeated && <GuestNameForm />}
      {inviteCode && match.freeSeats > 0 && (
        <ShareLink
          key={inviteCode}
          label={t("lobby:link.label")}
          path={`/join/${inviteCode}`}
          text={t("lobby:link.message", { game: gameUi(game).title })}
          qrLabel={t("lobby:link.qrCode")}
          hint={t("lobby:link.hint")}
        />
      )}
      {isSeated && playtest}
      {isHost && <ReachNotice />}
      <p className="text-muted">
        {t.rich("lobby:startsWhenFull", { link: rulesLink })} {isSeated && <MailPromise kind="start" />}
      </p>
      {isSeated && (
        <LazyDisclosure title={t("channels:match.title")}>
          <MatchChannel matchId={match.id} />
        </LazyDisclosure>
      )}
      {isSeated && <GuestMail />}
      {isHost && <HostActions match={match} onChange={onChange} />}
      {isSeated && !isHost && <Form submit={t("lobby:leave")} look="danger" action={leave} />}
      {!isSeated && !isInvited && match.isPublic && <PublicSeat match={match} join={accept} />}
      {isInvited && (
        <div className="space-y-2">
          <JoinForm submit={t("lobby:accept")} join={accept} />
          <Form submit={t("lobby:decline")} look="secondary" action={decline} />
        </div>
      )}
    </section>
  );
}
