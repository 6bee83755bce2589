"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useLastTurn } from "../challenges/use-last-turn";
import { type RemoteStart, useRemoteSession } from "../match/use-remote-session";
import { useIsSittingOver } from "../one-device/sitting";
import { LazyPlaytestStrip } from "../playtest/lazy";
import { DeadEnd } from "../ui/panel";
import { gameUi } from ".";
import { gameBoard } from "./boards";

const Lobby = dynamic(async () => (await import("../lobby/lobby")).Lobby);
const CoveredMatch = dynamic(async () => (await import("../one-device/covered-match")).CoveredMatch);
const AttemptResult = dynamic(async () => (await import("../challenges/attempt-result")).AttemptResult);
const OutOfMoves = dynamic(async () => (await import("../match/out-of-moves")).OutOfMoves);

function FollowedMatch(props: RemoteStart): ReactNode {
  const t = useWords();
  const session = useRemoteSession(gameUi(props.initial.game).title, props);
  const { match, connection, accept } = session.remote;
  const lastTurn = useLastTurn(session);
  if (useIsSittingOver(match)) return null;
  if (connection === "shutOut") return <DeadEnd title={t("match:shutOut.title")} reason={t("match:shutOut.reason")} />;
  if (match.view === null && !lastTurn) {
    return match.status === "finished" ? <AttemptResult match={match} /> : <Lobby match={match} onChange={accept} />;
  }
  if (match.isOutOfMoves) return <OutOfMoves remote={session.remote} />;
  const Board = gameBoard(match.game, match.seats);
  return (
    <div data-following={session.isFollowing} className={match.isPlaytest ? "[--strip:1.75rem]" : undefined}>
      {match.isPlaytest && (
        <div className="h-7">
          <LazyPlaytestStrip ruleset={match.ruleset} />
        </div>
      )}
      <Board session={lastTurn ?? session} />
    </div>
  );
}

export function MatchScreen(props: RemoteStart): ReactNode {
  const { device } = props.initial;
  return device?.hasCover && device.isYours ? (
    <CoveredMatch start={props} Table={FollowedMatch} />
  ) : (
    <FollowedMatch {...props} />
  );
}
