import { findGame, games } from "@/games";
import type { Game } from "@/games/engine/game";
import { Refusal } from "@/server/platform/errors";

export function requireGame(id: string): Game {
  const game = findGame(id.trim().toLowerCase());
  if (game) return game;
  throw new Refusal("BAD_REQUEST", `game must be one of: ${games.map(({ id }) => id).join(", ")}.`);
}
