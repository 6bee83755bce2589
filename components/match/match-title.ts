import type { MatchSummary } from "@/server/api/types";
import { gameUi } from "../games";
import { listOf } from "../ui/words";

export function matchTitle({ game, players, you, seats }: MatchSummary): string {
  const { title } = gameUi(game);
  const others = players.filter((_, seat) => seat !== you).map(({ name }) => name);
  return others.length > 0 ? `${title} with ${listOf(others)}` : seats === 1 ? `${title}, solo` : title;
}
