import type { ReactNode } from "react";
import type { MatchSummary } from "@/server/api/types";
import { Empty } from "../ui/rows";
import { MatchCard } from "./match-card";

export function MatchList({ matches, empty }: { matches: readonly MatchSummary[]; empty: ReactNode }): ReactNode {
  if (matches.length === 0) return <Empty>{empty}</Empty>;
  return (
    <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
      {matches.map((match) => (
        <li key={match.id}>
          <MatchCard match={match} />
        </li>
      ))}
    </ul>
  );
}
