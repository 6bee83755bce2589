"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import { useLiveMatch } from "../match/use-live-match";
import { DeadEnd } from "../ui/panel";
import { gameUi } from ".";
import { gameBoard } from "./boards";

const Lobby = dynamic(async () => (await import("../lobby/lobby")).Lobby);
const DailyResult = dynamic(async () => (await import("../match/daily-result")).DailyResult);

export function MatchScreen({ initial }: { initial: MatchWithEvents }): ReactNode {
  const live = useLiveMatch(initial, gameUi(initial.game).title);
  const { match, connection, isFollowing, accept } = live;
  if (connection === "shutOut") {
    return <DeadEnd title="You are not in this match" reason="You left it, or your invitation has lapsed." />;
  }
  if (match.view === null && match.status === "finished") return <DailyResult title={live.title} match={match} />;
  if (match.view === null) return <Lobby match={match} onChange={accept} />;
  const Table = gameBoard(match.game);
  return (
    <div data-following={isFollowing}>
      <Table live={live} />
    </div>
  );
}
