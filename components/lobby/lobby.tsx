import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";

export function Lobby({ match }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  return <h1>{match.players.map(({ name }) => name).join(", ")}</h1>;
}
