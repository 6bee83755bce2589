import { cascade } from "./cascade";
import type { Game } from "./engine/game";
import { platypus } from "./platypus";

export const games: readonly Game[] = [platypus, cascade];

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id);
