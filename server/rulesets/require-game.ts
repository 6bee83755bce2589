import { findGame, games } from "@/games";
import type { Game } from "@/games/engine/game";
import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";

export function requireGame(id: string): Game {
  const game = findGame(id.trim().toLowerCase());
  if (game) return game;
  throw new Refusal(
    "BAD_REQUEST",
    message("rulesets:error.unknownGame"),
    `game must be one of: ${games.map(({ id }) => id).join(", ")}.`,
  );
}
