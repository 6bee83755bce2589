import { cascadeUi } from "../cascade/facts";
import type { GameUi } from "../match/game-ui";
import { platypusUi } from "../platypus/facts";

export type { GameUi };

const GAMES = { platypus: platypusUi, cascade: cascadeUi };

/** The other tables in this folder have these keys, so the compiler finds one that lacks a new game. */
export type GameId = keyof typeof GAMES;

export const gameUis: readonly GameUi[] = Object.values(GAMES);

const isListed = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export function gameId(id: string): GameId {
  if (!isListed(id)) throw new Error(`No pages are listed for the game ${id}.`);
  return id;
}

export const gameUi = (id: string): GameUi => GAMES[gameId(id)];

/** Each game's screens keep their words in a namespace with its id. These are the ones that a page of one game can spare. */
export const otherGames = (id: string | undefined): string[] => Object.keys(GAMES).filter((other) => other !== id);
