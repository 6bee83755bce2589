import { bestOf } from "../../bots/best";
import { pickBy } from "../../bots/luck";
import type { BotSetUp, Seat } from "../../engine/game";
import type { Rules } from "../settings";
import type { Tiles } from "../state";
import type { Cell, View } from "../types";
import type { Known } from "./board-memory";
import { type Guess, guessWords, unseenFaces } from "./guesses";
import { type BitsOf, MATCH_BITS } from "./match-bits";
import { pointsOf, type Tally, tallyOf } from "./tally";

/** The part of the board that changes as a turn's tiles are turned up, really or in a plan. */
export interface Board {
  readonly faceUp: readonly Known[];
  readonly recalled: readonly Known[];
  /** Face-down cells that it knows nothing of, the one to try next at the end. */
  readonly unknown: readonly Cell[];
}

/** What stays the same throughout a turn. */
export interface Situation {
  readonly rules: Rules;
  readonly bitsOf: BitsOf;
  readonly plans: boolean;
  readonly hand: Tiles;
  readonly pile: Tally;
  readonly pileSize: number;
  /** The opponent with the most points. */
  readonly rival: { readonly points: number; readonly pileSize: number; readonly handSize: number };
  /** The best-placed opponent who holds a tile. */
  readonly victim: { readonly seat: Seat; readonly isRival: boolean } | null;
  readonly boardTiles: number;
  readonly deckTiles: number;
  readonly deck: number;
  /** Whether meeting an end condition in this turn ends the game at once. */
  readonly canEnd: boolean;
  readonly isLastRound: boolean;
  readonly turnsToStalemate: number;
  /** What an unknown tile may be: each face, and more coarsely each word. */
  readonly faceGuesses: () => readonly Guess[];
  readonly wordGuesses: () => readonly Guess[];
}

export function readBoard(view: View, recalled: readonly Known[], roll: number): Board {
  const faceUp: Known[] = [];
  const unknown: Cell[] = [];
  view.cells.forEach(({ height, face }, cell) => {
    if (face) faceUp.push({ cell, face, isPublic: true });
    else if (height > 0 && !recalled.some((known) => known.cell === cell)) unknown.push(cell);
  });
  const next = pickBy(unknown, roll);
  if (next !== undefined) unknown.push(...unknown.splice(unknown.indexOf(next), 1));
  // A plan turns up three tiles at most, and any unknown cell is as good as another.
  return { faceUp, recalled, unknown: unknown.slice(-3) };
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

export function readSituation({ rules, seat }: BotSetUp<Rules>, view: View, board: Board, plans: boolean): Situation {
  const players = view.seats.map(({ pile, handSize }, index) => {
    const tally = tallyOf(pile);
    return { seat: index, tally, points: pointsOf(tally, rules), pileSize: pile.length, handSize };
  });
  const opponents = players.filter((player) => player.seat !== seat).sort((a, b) => b.points - a.points);
  const victim = opponents.find(({ handSize }) => handSize > 0);
  const faceGuesses = once(() => unseenFaces(rules, view, [...board.faceUp, ...board.recalled]));
  return {
    rules,
    bitsOf: MATCH_BITS[rules.matchOn],
    plans,
    hand: view.hand ?? [],
    pile: players[seat]?.tally ?? tallyOf([]),
    pileSize: players[seat]?.pileSize ?? 0,
    rival: opponents[0] ?? { points: 0, pileSize: 0, handSize: 0 },
    victim: victim ? { seat: victim.seat, isRival: victim === opponents[0] } : null,
    boardTiles: view.cells.reduce((sum, { height }) => sum + height, 0),
    deckTiles: view.deckSizes.reduce((sum, size) => sum + size, 0),
    deck: bestOf([...view.deckSizes.keys()], (deck) => view.deckSizes[deck] ?? 0) ?? 0,
    canEnd: !rules.finishRound || seat === players.length - 1,
    isLastRound: view.endCause !== null,
    turnsToStalemate: view.turnsToStalemate,
    faceGuesses,
    wordGuesses: once(() => guessWords(faceGuesses())),
  };
}

export const turnUpRecalled = (board: Board, tile: Known): Board => ({
  faceUp: [...board.faceUp, { cell: tile.cell, face: tile.face, isPublic: true }],
  recalled: board.recalled.filter((other) => other !== tile),
  unknown: board.unknown,
});

export const turnUpUnknown = (board: Board, { face }: Guess): Board => ({
  faceUp: [...board.faceUp, { cell: board.unknown.at(-1) ?? 0, face, isPublic: true }],
  recalled: board.recalled,
  unknown: board.unknown.slice(0, -1),
});
