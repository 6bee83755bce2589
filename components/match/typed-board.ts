import type { ComponentType } from "react";
import type { MatchSession } from "./session";

export type Board<Props = unknown> = ComponentType<{ readonly session: MatchSession } & Props>;

/**
 * The one place where a match's JSON gets a game's types. It holds because the list of games picks a board by the
 * match's `game`, and the same engine declares the types and makes the JSON.
 */
export function typedBoard<Session extends MatchSession, Props>(
  board: ComponentType<{ readonly session: Session } & Props>,
): Board<Omit<Props, "session">> {
  return board as Board<Omit<Props, "session">>;
}
