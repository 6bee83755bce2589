import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { View } from "@/games/cascade/public";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { AfterMatch } from "../match/after-match";
import { Prompt } from "../match/prompt";
import { counted } from "../ui/words";

const ENDINGS: Readonly<Record<string, string>> = {
  target: "You cleared every level",
  overflow: "The grid overflowed",
  resign: "You ended the run",
  timeout: "The run was left, and closed",
};

export function RunOver({ match }: { match: MatchView }): ReactNode {
  const { id, ruleset, outcome, scores, you } = match;
  const { data: best } = useQuery({
    queryKey: ["bests", id],
    queryFn: () => api.match.bests.query(),
    select: (bests) => bests.find((best) => best.ruleset.id === ruleset.id),
    enabled: you !== null,
  });
  const record = !best ? "" : best.matchId === id ? "That is your personal best!" : `Your best is ${best.score}.`;
  const reached = `${counted(scores[0] ?? 0, "point")}, at level ${(match.view as View).solo?.level}.`;
  return (
    <Prompt trouble={null} title={ENDINGS[outcome?.cause ?? ""] ?? ""} text={`${reached} ${record}`}>
      <AfterMatch match={match} />
    </Prompt>
  );
}
