import { type Message, message } from "@/messages/message";
import type { ResultCard } from "@/server/api/types";

/** A shared result in one sentence. */
export function cardHeadline({ title: game, players, level }: ResultCard): Message {
  const [first] = players;
  if (first && players.length === 1) {
    return message("card:headline.solo", { name: first.name, points: first.points, game, level: level ?? 1 });
  }
  const names = players.filter(({ isWinner }) => isWinner).map(({ name }) => name);
  return message("card:headline.versus", { names, count: names.length, game });
}

/** Each player's points and recall, by rank. */
export const cardDetails = ({ players }: ResultCard): Message[] =>
  players.map(({ name, points, recall, hasLeft }) => {
    if (hasLeft && players.length > 1) return message("card:player.left", { name, points });
    if (recall === null) return message("card:player.points", { name, points });
    return message("card:player.recall", { name, points, recall });
  });

/** A public match needs no code. */
export const picturePath = (id: string, shareCode: string | undefined): string =>
  `/m/${id}/result.png${shareCode ? `?share=${encodeURIComponent(shareCode)}` : ""}`;

export const PICTURE_SIZE = { width: 1200, height: 630 } as const;
