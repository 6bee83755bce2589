import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { makeDealKey } from "../engine/deal";
import { describeIssues } from "../input/issues";
import { cascade } from "./index";
import { drawn, parseMove, play, position, refusal } from "./testing/position";

const dealKey = makeDealKey("seed", []);

test("each row shortens the interval, rounding down, to the least", () => {
  let state = position("A B", { rowMs: 3999, speedUpPercent: 10 });
  const deadlines = [1, 2, 3, 4, 5].map(() => {
    state = play(state, `@${cascade.clock.nextDeadline(state)}`);
    return state.clock;
  });
  expect(deadlines).toEqual([3999, 7598, 10837, 13837, 16837]);
});

test("a row that is due at the moment of a move falls first, and leaves the chain alone", () => {
  const state = play(position("A B", { upcoming: "AC" }), "a1");
  expect(cascade.apply(state, 0, parseMove("a2"), 14999).ok).toBe(false);
  expect(cascade.apply(state, 0, parseMove("a2"), 15000).state.chain).toHaveLength(2);
});

test("a full column is safe until a row is to fall; the chain in progress is then lost", () => {
  const state = play(position("AAB C", { height: 3 }), "a1 a2 @14999");
  expect(cascade.outcome(state)).toBeNull();
  const over = play(state, "@99999");
  expect([cascade.outcome(over), over.scores, drawn(over)]).toEqual([{ cause: "overflow", winners: [] }, [0], "AAB C"]);
});

test("a level is complete before any refill or reveal", () => {
  const state = play(position("* *", { target: 10 }), "a1 b1");
  expect([drawn(state), cascade.outcome(state)]).toEqual(["- -", { cause: "target", winners: [0] }]);
});

test("the next level waits for the player, starts afresh, and counts only its own points toward its target", () => {
  const level = { types: 1, rowMs: 5000, speedUpPercent: 0, target: 30 };
  const start = cascade.setUp(cascade.rulesSchema.parse({ bonusPercent: 0, levels: [level, level] }), 1, dealKey);
  const cleared = play(start, "@900 a1 a2 a3 a4 stop @99000");
  expect(refusal(cleared, "a1")).toBe("The level is cleared. Start the next one.");
  const second = play(cleared, "nextLevel");
  expect([drawn(second), cascade.clock.nextDeadline(second)]).toEqual(["AAAA AAAA AAAA AAAA", 104000]);
  expect(play(second, "a1 a2 stop")).toMatchObject({ phase: "chain", scores: [60] });
  expect(cascade.outcome(play(second, "a1 a2 a3 stop"))).toEqual({ cause: "target", winners: [0] });
});

test("a paused game shows no grid and loses no time; its chain goes on afterwards", () => {
  const paused = play(position("AB AC"), "a1 @4000 pause @500000");
  expect(cascade.view(paused, 0)).toMatchObject({ columns: null, chain: [], choices: { flip: [], other: ["resume"] } });
  const resumed = play(paused, "resume");
  expect([cascade.clock.nextDeadline(resumed), play(resumed, "b1 stop").scores]).toEqual([511000, [10]]);
});

test("rows are drawn as docs/fairness.md says, and the same whenever they fall", () => {
  const row = (number) => {
    const block = createHmac("sha256", Buffer.from(dealKey, "hex")).update(`level/1/row/${number}:0`).digest();
    const words = Array.from({ length: 8 }, (_, word) => block.readUInt32BE(4 * word));
    return [0, 1, 2, 3].map(() => (words.shift() % 100 < 8 ? "*" : "ABC"[words.shift() % 3]));
  };
  const start = cascade.setUp(cascade.rulesets[0].rules, 1, dealKey);
  for (const state of [play(start, "@30000"), play(start, "a1 pause @70 resume @30070")]) {
    expect([0, 1, 2, 3, 4, 5].map((height) => state.columns.map((cards) => cards[height]))).toEqual(
      [0, 1, 2, 3, 4, 5].map(row),
    );
  }
});

test("Frenzy picks, and doubles the solo targets only", () => {
  const [classic, frenzy] = cascade.rulesets.map(({ rules }) => rules);
  expect(classic.levels.map(({ target }) => target)).toEqual([150, 200, 250, 300, 350, 400, 450, 500, 550, 600]);
  expect(frenzy).toMatchObject({
    bonusMode: "select",
    target: 150,
    levels: { 0: { target: 300 }, 9: { target: 1200 } },
  });
});

test.each([
  [{ startRows: 9 }, "startRows must be at most the height, 8"],
  [{ bonusMs: 0 }, "bonusMs must be a whole number from 100"],
  [{ levels: [] }, "levels must be a list of 1 to 30 levels"],
  [
    { levels: [{ types: 13, rowMs: 500, speedUpPercent: 0, target: 1 }] },
    "levels[0].types must be a whole number from 1 to 12",
  ],
  [{ gravity: 1 }, "Cascade has no setting called gravity"],
])("%j cannot be played, and the setting is named", (rules, message) => {
  expect(describeIssues(cascade.rulesSchema.safeParse(rules).error)).toContain(message);
});
