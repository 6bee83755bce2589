import { expect, test } from "vitest";
import { makeDealKey } from "../../engine/deal";
import { showEvent } from "../../engine/events";
import { playBotMatch } from "../../lab/bot-match";
import { cascade } from "../index";
import { createBot } from "./create-bot";
import { SKILLS } from "./skills";

const flip = (column, row) => ({ type: "flip", column, row });

/** Columns are apart by spaces, bottom first. Seat 0's bot watches the moves, then plays out its turn. */
function playOn(columns, moves, { strength = "perfect", rules: changes = {} } = {}) {
  const rules = cascade.rulesSchema.parse({ columns: 3, startRows: 4, rowEveryTurns: 100, ...changes });
  const position = { columns: columns.split(" ").map((cards) => [...cards]), players: 2 };
  let state = cascade.scenario.start(rules, position, makeDealKey("", []));
  const bot = cascade.createBot({ rules, seat: 0, seats: 2, strength, seed: "test" });
  const make = (move) => {
    const made = cascade.apply(state, state.turn, move, 0);
    state = made.state;
    bot.observe(
      made.events.map((event) => showEvent(event, 0, "shown")),
      () => cascade.view(state, 0),
    );
    return move;
  };
  moves.forEach(make);
  const chosen = [];
  while (cascade.turn(state) === 0) chosen.push(make(bot.choose(cascade.view(state, 0))));
  return { chosen, points: state.scores[0] };
}

const GRID = "*AAB *ACB DABC";
const BONUS_PAIR = [flip(0, 0), flip(1, 0)];

test("after its reveal it chains the largest group, where the cards have fallen to", () => {
  expect(playOn(GRID, BONUS_PAIR).points).toBe(10 + 50);
});

test("in a reveal a stronger bot picks more of the sets, largest first", () => {
  const picks = (strength) =>
    playOn(GRID, BONUS_PAIR, { strength, rules: { bonusMode: "select" } }).chosen.filter(
      ({ type }) => type === "select",
    );
  expect(["novice", "casual", "perfect"].map((strength) => picks(strength).length)).toEqual([4, 4 + 3, 4 + 3 + 2]);
});

test("it stops a chain when one more card would likely give the next player more", () => {
  const shown = [flip(0, 1), flip(1, 0), flip(0, 2), flip(2, 0), flip(1, 1), flip(2, 1), flip(0, 3), flip(1, 2)];
  const { chosen } = playOn("ABCD CDEA DEAB", shown);
  expect(chosen.at(-1)).toEqual({ type: "stop" });
});

test("it stops a chain that would score less if it were longer", () => {
  expect(playOn(GRID, BONUS_PAIR, { rules: { chainPoints: [10, 40, 20] } }).points).toBe(10 + 40);
});

test("in solo play, planning clears a hard level more often than the same memory without it", () => {
  const rules = cascade.rulesSchema.parse({ levels: [{ types: 8, rowMs: 8000, speedUpPercent: 4, target: 1000 }] });
  const clears = (plans) => {
    const game = { ...cascade, createBot: (setUp) => createBot(setUp, { ...SKILLS.perfect, plans }) };
    const runs = Array.from({ length: 20 }, (_, seed) =>
      playBotMatch(game, { rules, strengths: ["perfect"], seed: String(seed) }),
    );
    return runs.filter(({ facts }) => facts.cause === "target").length;
  };
  expect(clears(true)).toBeGreaterThan(clears(false) + 3);
});
