"use client";

import { type ReactNode, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { Lobby } from "../lobby/lobby";

export function MatchScreen({ initial }: { initial: MatchView }): ReactNode {
  const [match, setMatch] = useState(initial);
  return <Lobby match={match} onChange={setMatch} />;
}
