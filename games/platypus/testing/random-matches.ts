import fc from "fast-check";
import { makeDealKey, openStream } from "../../engine/deal";
import { platypus } from "../index";
import { FACES, WORDS } from "../tiles";
import { draw, flip, pass, peek, pile, reveal, score, shift, steal, step, swap, take } from "./moves";

const MOST_MOVES = 10_000;

export const pick = (items, stream) => items[stream.below(items.length)];

/** Picks the kind of move first, or the many swaps would crowd out the rest. Some claims are only partial. */
function randomMove(state, stream) {
  const moves = platypus.legalMoves(state, state.turn);
  const type = pick([...new Set(moves.map((move) => move.type))], stream);
  const move = pick(
    moves.filter((move) => move.type === type),
    stream,
  );
  if (type !== "score") return move;
  const partial = { ...move, tiles: move.tiles.filter(() => stream.below(2) === 0) };
  return platypus.apply(state, state.turn, partial, 0).ok ? partial : move;
}

function playRandomMatch({ rules, seats, seed, salts = [] }) {
  const dealKey = makeDealKey(seed, salts);
  const stream = openStream(dealKey, "test-player");
  const start = platypus.setUp(rules, seats, dealKey);
  const steps = [];
  let state = start;
  while (platypus.turn(state) !== null) {
    if (steps.length === MOST_MOVES) throw new Error("The game does not end.");
    const move = randomMove(state, stream);
    const { state: after, events } = step(state, move);
    steps.push({ before: state, move, after, events });
    state = after;
  }
  return { start, steps, end: state, stream };
}

const between = (min, max) => fc.integer({ min, max });

const randomRules = fc
  .record({
    rows: between(1, 4),
    columns: between(1, 5),
    copiesPerColour: between(0, 2),
    rainbowsPerWord: between(0, 3),
    words: fc.oneof(fc.constant([...WORDS]), fc.shuffledSubarray([...WORDS], { minLength: 1 })),
    handSize: between(0, 4),
    decks: between(1, 4),
    endAtTiles: between(0, 4),
    stalemateRounds: between(1, 4),
    pairPoints: between(0, 5),
    trioPoints: between(0, 5),
    actionDespiteMatch: fc.boolean(),
    handsScore: fc.boolean(),
    finishRound: fc.boolean(),
    matchOn: fc.constantFrom("word", "face"),
    scoreAgain: fc.boolean(),
    tiles: fc.oneof(fc.constant({}), fc.record({ DRAW: fc.record({ red: between(0, 5), rainbow: between(0, 5) }) })),
  })
  .map((rules) => platypus.rulesSchema.safeParse(rules).data)
  .filter((rules) => rules !== undefined);

const randomLineUp = fc
  .record({
    rules: fc.oneof(
      { weight: 9, arbitrary: randomRules },
      { weight: 1, arbitrary: fc.constantFrom(...platypus.rulesets.map(({ rules }) => rules)) },
    ),
    seats: between(2, 5),
    seed: fc.nat().map(String),
  })
  .map((lineUp) => ({ ...lineUp, seats: Math.min(lineUp.seats, platypus.seatRange(lineUp.rules).max) }));

/** Checks whole games under random rules. The seed is fixed, so a failure repeats. */
export function forRandomMatches(numRuns, check) {
  fc.assert(
    fc.property(randomLineUp, (lineUp) => {
      check(playRandomMatch(lineUp), lineUp);
    }),
    { numRuns, seed: 54 },
  );
}

export const viewersOf = (state) => [null, ...state.hands.keys()];

/** Moves of every kind, legal or not, with targets up to one past the last. */
export function probeMoves(state, stream) {
  const upTo = (list) => [...list.keys(), list.length];
  const cells = upTo(state.board);
  const faces = [...state.hands[state.turn], pick(FACES, stream)];
  const someCells = [...state.faceUp, pick(cells, stream)];
  return [
    pass,
    ...cells.flatMap((cell) => [
      reveal(cell),
      flip(cell),
      take(cell),
      peek(cell),
      shift(cell, pick(cells, stream)),
      swap(cell, pick(faces, stream)),
    ]),
    ...upTo(state.decks).flatMap((deck) => [draw(deck), ...someCells.map((cell) => pile(deck, cell))]),
    ...upTo(state.hands).map(steal),
    ...someCells.flatMap((cell) => faces.map((face) => score([cell], face))),
    score(state.faceUp),
  ];
}
