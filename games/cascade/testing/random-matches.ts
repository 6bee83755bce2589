import fc from "fast-check";
import { makeDealKey, openStream } from "../../engine/deal";
import { cascade } from "../index";

const MOST_MOVES = 10_000;

export const pick = (items, stream) => items[stream.below(items.length)];

function playRandomMatch({ rules, seats, seed }) {
  const dealKey = makeDealKey(seed, []);
  const stream = openStream(dealKey, "test-player");
  const start = cascade.setUp(rules, seats, dealKey);
  const steps = [];
  let state = start;
  while (cascade.turn(state) !== null) {
    if (steps.length === MOST_MOVES) throw new Error("The game does not end.");
    const at = state.clock + 100 * stream.below(8);
    const moves = cascade.legalMoves(cascade.clock.advance(state, at).state, state.turn);
    const move = moves.length > 0 ? pick(moves, stream) : { type: "wait" };
    const { state: after, events, reason } = cascade.apply(state, state.turn, move, at);
    if (reason) throw new Error(reason);
    steps.push({ before: state, move, at, after, events });
    state = after;
  }
  return { start, steps, end: state, stream };
}

const between = (min, max) => fc.integer({ min, max });
const level = fc.record({
  types: between(1, 4),
  rowMs: between(1, 60).map((tenths) => 100 * tenths),
  speedUpPercent: between(0, 30),
  target: between(1, 120),
});

const randomRules = fc
  .record({
    columns: between(2, 5),
    height: between(1, 8),
    startRows: between(1, 4),
    bonusPercent: between(0, 50),
    longestScoredChain: between(2, 6),
    bonusMode: fc.constantFrom("hint", "select"),
    bonusMs: between(100, 3000),
    minRowMs: between(100, 3000),
    levels: fc.array(level, { minLength: 1, maxLength: 3 }),
    types: between(1, 5),
    target: between(1, 150),
    rowEveryTurns: between(1, 5),
  })
  .map((rules) => cascade.rulesSchema.safeParse(rules).data)
  .filter((rules) => rules !== undefined);

/** Checks whole games under random rules. The seed is fixed, so a failure repeats. */
export function forRandomMatches(numRuns, check, seats = fc.constantFrom(1, 1, 2, 3, 4)) {
  const rules = fc.oneof(
    { weight: 9, arbitrary: randomRules },
    fc.constantFrom(...cascade.rulesets.map(({ rules }) => rules)),
  );
  fc.assert(
    fc.property(fc.record({ rules, seats, seed: fc.nat().map(String) }), (lineUp) => {
      check(playRandomMatch(lineUp), lineUp);
    }),
    { numRuns, seed: 8 },
  );
}
