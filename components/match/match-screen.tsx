"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import { gameUi } from "../games";
import { DeadEnd } from "../ui/panel";
import { useLiveMatch } from "./use-live-match";

const Lobby = dynamic(async () => (await import("../lobby/lobby")).Lobby);
const DailyResult = dynamic(async () => (await import("./daily-result")).DailyResult);

export function MatchScreen({ initial }: { initial: MatchWithEvents }): ReactNode {
  const live = useLiveMatch(initial);
  const { match, connection, isFollowing, accept } = live;
  if (connection === "shutOut") {
    return <DeadEnd title="You are not in this match" reason="You left it, or your invitation has lapsed." />;
  }
  if (match.view === null && match.status === "finished") return <DailyResult match={match} />;
  if (match.view === null) return <Lobby match={match} onChange={accept} />;
  const { Table } = gameUi(match.game);
  return (
    <div data-following={isFollowing}>
      <Table live={live} />
    </div>
  );
}
