import { cascade } from "./cascade";
import type { Game } from "./engine/game";
import { platypus } from "./platypus";

/** The newest engine of each game. New matches are played on these. */
export const games: readonly Game[] = [platypus, cascade];

/** Engines that a newer version has replaced. They stay for the matches and records that were made on them. */
export const earlierEngines: readonly Game[] = [];

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id);

/** The engine of a stored match or a record. */
export function findEngine(id: string, engineVersion: number): Game | undefined {
  const isWanted = (game: Game): boolean => game.id === id && game.engineVersion === engineVersion;
  return games.find(isWanted) ?? earlierEngines.find(isWanted);
}
