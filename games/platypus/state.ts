import { secretEvent, type WithFaces } from "../engine/events";
import type { Applied, Seat } from "../engine/game";
import type { Rules } from "./settings";
import type { Face } from "./tiles";
import type { Cell, EndCause, Event } from "./types";

export type Tiles = readonly Face[];

/** Where every tile is, and who is to move. Stacks and decks have their top last. */
export interface Position {
  readonly board: readonly Tiles[];
  readonly hands: readonly Tiles[];
  readonly decks: readonly Tiles[];
  readonly piles: readonly Tiles[];
  readonly turn: Seat;
}

/** Hands are kept sorted, so that their order tells nothing and a steal does not depend on it. */
export interface State extends Position {
  readonly rules: Rules;
  readonly dealKey: string;
  /** The cells whose top tile has been turned up in this turn. */
  readonly faceUp: readonly Cell[];
  readonly turnsPlayed: number;
  /** Turns in a row that changed neither the number of tiles on the board nor the number in the decks. */
  readonly quietTurns: number;
  /** Each steal draws from a stream of its own, named by this count. */
  readonly steals: number;
  /** The first end condition that was met. Under `finishRound`, play can go on for a while after it. */
  readonly endCause: EndCause | null;
  readonly over: boolean;
}

export type Result = Applied<State, Event>;

export const withFaces: WithFaces<Event> = secretEvent;

export function startFrom(rules: Rules, { board, hands, decks, piles, turn }: Position, dealKey: string): State {
  return {
    rules,
    dealKey,
    board,
    hands: hands.map((hand) => hand.toSorted()),
    decks,
    piles,
    turn,
    faceUp: [],
    turnsPlayed: 0,
    quietTurns: 0,
    steals: 0,
    endCause: null,
    over: false,
  };
}

export const handOf = (state: State, seat: Seat): Tiles => state.hands[seat] ?? [];
export const pileOf = (state: State, seat: Seat): Tiles => state.piles[seat] ?? [];
