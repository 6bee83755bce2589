import { showEvent } from "../engine/events";
import type { Recollection, Reviewer } from "../engine/game";
import { isMatch } from "./matching";
import { followBoard } from "./remember-board";
import type { Rules } from "./settings";
import { handOf, type State } from "./state";
import type { Face } from "./tiles";
import { faceShownAt, findMatches, mustReveal } from "./turn";
import type { Cell, Event } from "./types";

interface Sighting {
  readonly face: Face;
  readonly turn: number;
}

type Known = Sighting & { readonly cell: Cell };

/** Judges a turn once its tiles are revealed, by what the mover had been shown before it began. */
function judge(state: State, known: readonly Known[]): Recollection[] {
  const { turn: seat, faceUp, turnsPlayed } = state;
  const first = faceShownAt(state, faceUp[0] ?? -1);
  const fits = (a: Face, b: Face): boolean => isMatch(a, b, state.rules.matchOn);
  const inHand = (face: Face): boolean => handOf(state, seat).some((tile) => fits(tile, face));
  const fitsFirst = ({ face, cell }: Known): boolean => cell !== faceUp[0] && !!first && fits(first, face);
  const ageOf = (way: readonly Known[]): number => way.reduce((age, { turn }) => Math.max(age, turnsPlayed - turn), 0);
  const recollection = (kind: Recollection["kind"], ages: number[], way: readonly Known[]): Recollection[] => [
    { seat, kind, ages, spots: way.map(({ cell }) => cell) },
  ];

  const turned = known.filter(({ cell }) => faceUp.includes(cell));
  const aimed = turned.some(fitsFirst) ? turned : turned.filter(({ face }) => inHand(face));
  if (aimed[0]) {
    const face = state.board[aimed[0].cell]?.at(-1);
    return recollection("memory", [ageOf(aimed)], aimed).map((remembered) => ({ ...remembered, face }));
  }
  if (findMatches(state).length > 0) return recollection("luck", [], []);

  // A large board has thousands of known pairs, so only the age of each way is kept, and the freshest way itself.
  const ages: number[] = [];
  let freshest = { age: Infinity, way: [] as Known[] };
  function noteWay(way: Known[]): void {
    const age = ageOf(way);
    ages.push(age);
    if (age < freshest.age) freshest = { age, way };
  }
  for (const [index, tile] of known.entries()) {
    if (inHand(tile.face) || fitsFirst(tile)) noteWay([tile]);
    for (const other of known.slice(index + 1)) if (fits(other.face, tile.face)) noteWay([tile, other]);
  }
  return ages.length > 0
    ? recollection(
        "missed",
        ages.sort((a, b) => a - b),
        freshest.way,
      )
    : [];
}

export const review: Reviewer<Rules, State, Event> = {
  grid: ({ columns, rows }) => ({ columns, rows }),
  follow(start) {
    const boards = start.hands.map(() => start.board.map((stack): (Sighting | null)[] => stack.map(() => null)));
    let knownAtStart: Known[] = [];
    // A match that is left on the board could be revealed turn after turn, so it counts once until its finder scores.
    const counted = start.hands.map(() => new Set<Cell>());
    function isNew({ seat, kind, spots }: Recollection): boolean {
      if (kind !== "memory") return true;
      const isRepeat = spots.every((cell) => counted[seat]?.has(cell));
      for (const cell of spots) counted[seat]?.add(cell);
      return !isRepeat;
    }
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
              face,
              turn: before.turnsPlayed,
            }));
          }
        }
        const type = events[0]?.plain.type;
        if (type === "scored") counted[before.turn]?.clear();
        return type === "revealed" && !mustReveal(state) ? judge(state, knownAtStart).filter(isNew) : [];
      },
    };
  },
};
