import type { Seat } from "../engine/game";
import type { MatchOn } from "./matching";
import type { Colour, Face, Word } from "./tiles";

/** An index into the grid, row by row from 0. */
export type Cell = number;

export type Move =
  | { readonly type: "reveal"; readonly cell: Cell }
  | { readonly type: "score"; readonly cells: readonly Cell[]; readonly tiles: readonly Face[] }
  | { readonly type: "pass" }
  | { readonly type: "draw"; readonly deck: number }
  | { readonly type: "swap"; readonly cell: Cell; readonly tile: Face }
  | { readonly type: "flip"; readonly cell: Cell }
  | { readonly type: "pile"; readonly deck: number; readonly cell: Cell }
  | { readonly type: "steal"; readonly seat: Seat }
  | { readonly type: "take"; readonly cell: Cell }
  | { readonly type: "peek"; readonly cell: Cell }
  | { readonly type: "move"; readonly from: Cell; readonly to: Cell };

export type EndCause = "board" | "decks" | "stalemate";

/** `seat` is the mover. The optional fields hold faces, and are absent from an event's plain form. */
export type Event = { readonly seat: Seat } & (
  | { readonly type: "revealed" | "flipped" | "took" | "peeked"; readonly cell: Cell; readonly face?: Face }
  | {
      readonly type: "scored";
      readonly cells: readonly Cell[];
      readonly handCount: number;
      /** What the tiles added to the running score. */
      readonly points: number;
      /** In the order in which they join the pile: one for each of `cells`, then those from the hand. */
      readonly faces?: readonly Face[];
    }
  | { readonly type: "passed" }
  | { readonly type: "drew"; readonly deck: number; readonly face?: Face }
  | { readonly type: "swapped"; readonly cell: Cell; readonly gave?: Face; readonly took?: Face }
  | { readonly type: "piled"; readonly deck: number; readonly cell: Cell; readonly face?: Face }
  | { readonly type: "stole"; readonly from: Seat; readonly face?: Face }
  /** The two cells exchanged their whole stacks. `isExchange` is false if `to` was empty. */
  | { readonly type: "moved"; readonly from: Cell; readonly to: Cell; readonly isExchange: boolean }
  /** Follows the event of each move that ends a turn. Face-up tiles turn down. With `again`, the next turn is the same seat's. */
  | { readonly type: "turnEnded"; readonly again?: true }
  /** Under `finishRound`, an end condition was met and the round is being played out. */
  | { readonly type: "lastRound"; readonly cause: EndCause }
  | { readonly type: "gameEnded"; readonly cause: EndCause }
);

/** What the mover can choose now. An empty list or an absent action is not on offer. */
export interface Choices {
  readonly reveal: readonly Cell[];
  /** For each word that can be claimed, every tile that may go into the claim. */
  readonly score: readonly { readonly word: Word; readonly cells: readonly Cell[]; readonly tiles: readonly Face[] }[];
  readonly pass: boolean;
  readonly draw?: { readonly decks: readonly number[] };
  readonly swap?: { readonly cells: readonly Cell[]; readonly tiles: readonly Face[] };
  readonly flip?: { readonly cells: readonly Cell[] };
  readonly pile?: { readonly decks: readonly number[]; readonly cells: readonly Cell[] };
  readonly steal?: { readonly seats: readonly Seat[] };
  readonly take?: { readonly cells: readonly Cell[] };
  readonly peek?: { readonly cells: readonly Cell[] };
  /** Any of `from` with any other of `to`. */
  readonly move?: { readonly from: readonly Cell[]; readonly to: readonly Cell[] };
}

export interface ScoreBreakdown {
  /** Each pair of equal words. */
  readonly pairs: readonly { readonly word: Word; readonly tiles: readonly Face[] }[];
  /** Each trio, with the colour that its rainbows stand for. */
  readonly trios: readonly { readonly colour: Colour; readonly tiles: readonly Face[] }[];
  readonly pointsFromPairs: number;
  readonly pointsFromTrios: number;
  readonly total: number;
}

export interface View {
  readonly columns: number;
  readonly matchOn: MatchOn;
  /** `face` is the top tile's, while it is face up. */
  readonly cells: readonly { readonly height: number; readonly face: Face | null }[];
  readonly deckSizes: readonly number[];
  /** A scoring pile only ever grows at its end. */
  readonly seats: readonly { readonly handSize: number; readonly pile: readonly Face[] }[];
  /** The viewer's own hand, sorted; null for a spectator. */
  readonly hand: readonly Face[] | null;
  /** `decide` is the same whether or not the mover has a match. */
  readonly phase: "reveal" | "decide" | "over";
  /** Null unless the viewer is to move. */
  readonly choices: Choices | null;
  readonly turnsPlayed: number;
  /** Turns left before a stalemate, if neither board nor decks change. */
  readonly turnsToStalemate: number;
  /** Set once an end condition has been met. */
  readonly endCause: EndCause | null;
  /** Null until the game is over. Stacks and decks have their top last. */
  readonly final: {
    readonly board: readonly (readonly Face[])[];
    readonly hands: readonly (readonly Face[])[];
    readonly decks: readonly (readonly Face[])[];
    readonly breakdowns: readonly ScoreBreakdown[];
  } | null;
}
