import { cascade } from "./cascade";
import type { Game } from "./engine/game";
import { readRules } from "./engine/stored";
import { platypus } from "./platypus";
import type { Rules as PlatypusRules } from "./platypus/settings";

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

/** Whether every seat gets as many turns, so that moving first is no edge. A Cascade match always plays out its round. */
export const hasEvenSeats = (game: Game, rules: unknown): boolean =>
  game.id !== platypus.id || (readRules(game, rules) as PlatypusRules).finishRound;
