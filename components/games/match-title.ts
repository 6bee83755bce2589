import { type Message, message } from "@/messages/message";
import type { MatchSummary } from "@/server/api/types";
import { gameUi } from ".";

export function matchTitle({ game, players, you, seats, device }: MatchSummary): Message {
  const { title } = gameUi(game);
  const others = players.filter((_, seat) => device || seat !== you).map(({ name }) => name);
  if (others.length > 0) return message("games:title.with", { title, others });
  return message(seats === 1 ? "games:title.solo" : "games:title.alone", { title });
}
