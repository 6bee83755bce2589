import type { Text } from "@/messages/message";
import type { Game } from "../engine/game";

export interface Action {
  readonly label: Text;
  /** Of its move. */
  readonly type: string;
}

/** Those that the rules bring into play. */
export const listActions = (game: Game, rules: unknown): Action[] =>
  Object.entries(game.actions?.(rules) ?? {}).map(([name, type]) => ({
    label: game.actionLabel?.(name) ?? name,
    type,
  }));
