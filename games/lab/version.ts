import type { Game } from "../engine/game";

/** Raise it whenever a bot would make another move. A test notices, and kept runs are then marked as stale. */
export const BOTS_VERSION = 1;

/** Figures that were made under another one may no longer hold. */
export const labVersion = (game: Game): string => `${game.engineVersion}.${BOTS_VERSION}`;
