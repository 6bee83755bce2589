import { showEvent } from "../engine/events";
import type { Recollection, Reviewer } from "../engine/game";
import { followBoard } from "./remember-board";
import type { Rules } from "./settings";
import { handOf, type State } from "./state";
import { type Word, wordOf } from "./tiles";
import { cellsShowing, findMatches, mustReveal } from "./turn";
import type { Cell, Event } from "./types";

interface Sighting {
  readonly word: Word;
  readonly turn: number;
}

type Known = Sighting & { readonly cell: Cell };

/** Judges a turn once its tiles are revealed, by what the mover had been shown before it began. */
function judge(state: State, known: readonly Known[]): Recollection[] {
  const { turn: seat, faceUp, turnsPlayed } = state;
  const inHand = (word: Word): boolean => handOf(state, seat).some((tile) => wordOf(tile) === word);
  const fitsFirst = ({ word, cell }: Known): boolean =>
    cell !== faceUp[0] && cellsShowing(state, word).includes(faceUp[0] ?? -1);
  const ageOf = (tiles: readonly Known[]): number => Math.max(...tiles.map(({ turn }) => turnsPlayed - turn));
  const recollection = (kind: Recollection["kind"], ways: readonly (readonly Known[])[]): Recollection[] => [
    { seat, kind, ages: ways.map(ageOf), spots: ways[0]?.map(({ cell }) => cell) ?? [] },
  ];

  const turned = known.filter(({ cell }) => faceUp.includes(cell));
  const aimed = turned.some(fitsFirst) ? turned : turned.filter(({ word }) => inHand(word));
  if (aimed.length > 0) return recollection("memory", [aimed]);
  if (findMatches(state).length > 0) return recollection("luck", []);

  const ways = known.flatMap((tile, index) => [
    ...(inHand(tile.word) || fitsFirst(tile) ? [[tile]] : []),
    ...known.slice(index + 1).flatMap((other) => (other.word === tile.word ? [[tile, other]] : [])),
  ]);
  return ways.length > 0
    ? recollection(
        "missed",
        ways.sort((a, b) => ageOf(a) - ageOf(b)),
      )
    : [];
}

export const review: Reviewer<Rules, State, Event> = {
  grid: ({ columns, rows }) => ({ columns, rows }),
  follow(start) {
    const boards = start.hands.map(() => start.board.map((stack): (Sighting | null)[] => stack.map(() => null)));
    let knownAtStart: Known[] = [];
    return {
      note(before, { state, events }) {
        if (before.faceUp.length === 0) {
          knownAtStart = (boards[before.turn] ?? []).flatMap((stack, cell) =>
            stack.slice(-1).flatMap((top) => (top ? [{ ...top, cell }] : [])),
          );
        }
        for (const [seat, board] of boards.entries()) {
          for (const event of events) {
            followBoard(board, showEvent(event, seat, "shown"), (face) => ({
              word: wordOf(face),
              turn: before.turnsPlayed,
            }));
          }
        }
        return events[0]?.plain.type === "revealed" && !mustReveal(state) ? judge(state, knownAtStart) : [];
      },
    };
  },
};
