import { z } from "zod";
import { openStream } from "@/games/engine/deal";
import { secretEvent } from "@/games/engine/events";
import { type Game, illegal, leaders } from "@/games/engine/game";
import { wholeNumber } from "@/games/input/fields";
import { message } from "@/messages/message";

// A key that is in no catalogue is shown as it is spelled.
const text = (key) => ({ key });

const rulesSchema = z.strictObject({
  tosses: wholeNumber("tosses", 1, 20)
    .default(4)
    .meta({ label: text("Tosses"), help: text("How many.") }),
});
const MOVES = ["heads", "tails"].map((side) => ({ type: "call", side }));
const turn = ({ coins, called, scores }) => (called < coins.length ? called % scores.length : null);

/** The least that a game can be: call each hidden coin. */
export const coin: Game = {
  id: "coin",
  title: "Coin",
  engineVersion: 1,
  rulesSchema,
  rulesets: [{ name: "Classic", description: text("Four tosses."), rules: rulesSchema.parse({}) }],
  moveSchema: z.object({ type: z.literal("call"), side: z.enum(["heads", "tails"]) }),
  seatRange: () => ({ min: 2, max: 3 }),
  setUp(rules, seats, dealKey) {
    const stream = openStream(dealKey, "coins");
    return {
      rules,
      coins: Array.from({ length: rules.tosses }, () => MOVES[stream.below(2)].side),
      called: 0,
      scores: Array(seats).fill(0),
    };
  },
  apply(state, seat, { side }) {
    if (seat !== turn(state)) return illegal(message("illegal:notYourTurn"));
    const face = state.coins[state.called];
    const scores = state.scores.with(seat, state.scores[seat] + Number(face === side));
    return {
      ok: true,
      state: { ...state, scores, called: state.called + 1 },
      events: [secretEvent({ type: "called", seat }, { face }, "everybody")],
    };
  },
  legalMoves: (state, seat) => (seat === turn(state) ? MOVES : []),
  view: ({ called }) => ({ called }),
  pastView: ({ called }) => ({ called }),
  turn,
  turnsPlayed: ({ called }) => called,
  scores: ({ scores }) => scores,
  outcome: (state) =>
    state.called === state.coins.length ? { cause: "tosses", winners: leaders(state.scores) } : null,
  halt: (state) => ({ ...state, called: state.coins.length + 1 }),
  createBot: () => ({ observe() {}, choose: () => MOVES[0] }),
  featuredMoves: () => ["call"],
  review: { grid: () => ({ columns: 1, rows: 1 }), follow: () => ({ note: () => [] }) },
  tutorial: {
    rules: {},
    position: { coins: ["heads"], called: 0, scores: [0, 0] },
    steps: [{ move: MOVES[0], advice: message("learn:followCoach") }],
    farewell: message("learn:followCoach"),
  },
  scenario: {
    rulesSchema,
    start: (_rules, position) => position,
    opening: ({ coins, called, scores }) => ({ coins, called, scores }),
    report: (state) => ({ position: state, scores: state.scores }),
  },
};

const grownSchema = rulesSchema.extend({
  points: wholeNumber("points", 1, 9)
    .default(1)
    .meta({ label: text("Points"), help: text("For each call.") }),
});

/** Pays `points` for each call that is right, or else for each that is wrong. */
const paying = (isRight) => (state, seat, move) => {
  const applied = coin.apply(state, seat, move, 0);
  if (!applied.ok) return applied;
  const isPaid = (move.side === state.coins[state.called]) === isRight;
  const scores = state.scores.with(seat, state.scores[seat] + state.rules.points * Number(isPaid));
  return { ...applied, state: { ...applied.state, scores, streak: isPaid ? state.streak + 1 : 0 } };
};

/** The same engine in a later release, which has added a setting and a field of the state. */
export const coinWithPoints: Game = {
  ...coin,
  rulesSchema: grownSchema,
  rulesets: [{ ...coin.rulesets[0], rules: grownSchema.parse({}) }],
  setUp: (rules, seats, dealKey) => ({ ...coin.setUp(rules, seats, dealKey), streak: 0 }),
  fillState: (stored) => ({ streak: 0, ...stored }),
  apply: paying(true),
  view: ({ called, rules, streak }) => ({ called, points: rules.points, streak }),
};

/** A second version, in which the same calls give other scores. */
export const secondCoin: Game = { ...coinWithPoints, engineVersion: 2, apply: paying(false) };
