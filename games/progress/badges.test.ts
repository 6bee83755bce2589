import { describe, expect, test } from "vitest";
import { cascade } from "../cascade";
import { playBotMatch } from "../lab/bot-match";
import { platypus } from "../platypus";
import { startReview } from "../review";
import { badgesFor } from "./badges";
import { BADGES, starsFor } from "./public";

const NOTHING = { fromMemory: 0, byLuck: 0, missed: 0, map: [], best: null, streak: 0, mostInTurn: 0 };

function earnedBy({ hasWon = false, other = {}, bot = null, scores = [], ...own }) {
  const seats = [
    { ...NOTHING, ...own },
    { ...NOTHING, ...other },
  ];
  return badgesFor({ review: { seats, highlights: seats, scores }, seat: 0, hasWon, bots: [null, bot] });
}

const places = (count) => Array(count).fill({ hits: 1, chances: 1 });
const halfTime = (scores) => [
  { turn: 4, scores },
  { turn: 10, scores: [9, 6] },
];

test.each([
  ["firstSpark", { fromMemory: 3 }, { fromMemory: 2, byLuck: 9 }],
  ["onARoll", { streak: 5 }, { streak: 4 }],
  ["longMemory", { best: { age: 8 } }, { best: { age: 7 } }],
  ["sharpEye", { fromMemory: 8, missed: 2 }, { missed: 3 }],
  ["mapmaker", { map: places(12) }, { map: [...places(11), { hits: 0, chances: 4 }] }],
  ["noLuckNeeded", { hasWon: true, fromMemory: 3, other: { byLuck: 1 } }, { byLuck: 1 }],
  ["chainMaker", { mostInTurn: 4 }, { mostInTurn: 3 }],
  ["comeback", { hasWon: true, fromMemory: 3, missed: 2, scores: halfTime([2, 4]) }, { scores: halfTime([4, 4]) }],
  ["unbrokenThread", { streak: 15 }, { streak: 14 }],
  ["timeCapsule", { best: { age: 16 } }, { best: { age: 15 } }],
  ["flawless", { fromMemory: 8 }, { missed: 1 }],
  ["ravensEqual", { fromMemory: 8, missed: 2, bot: "sharp", other: { fromMemory: 4, missed: 1 } }, { bot: "casual" }],
])("%s is earned at its threshold, and not below", (badge, enough, less) => {
  expect(earnedBy(enough)).toContain(badge);
  expect(earnedBy({ ...enough, ...less })).not.toContain(badge);
});

test("luck and winning alone earn nothing", () => {
  expect(earnedBy({ hasWon: true, byLuck: 30, other: { byLuck: 31 }, scores: halfTime([0, 4]) })).toEqual([]);
});

test("stars follow recall", () => {
  expect([69, 70, 89, 90].map((fromMemory) => starsFor({ fromMemory, missed: 100 - fromMemory }))).toEqual([
    1, 2, 2, 3,
  ]);
});

describe("in real matches", () => {
  function play(game, strengths, seed) {
    const { setUp, entries } = playBotMatch(game, { rules: game.rulesets[0].rules, strengths, seed });
    const inProgress = startReview(game, setUp);
    for (const entry of entries) inProgress.note(entry);
    const review = inProgress.finish();
    const [own, other] = review.scores.at(-1).scores;
    return { review, badges: badgesFor({ review, seat: 0, hasWon: own > other, bots: [null, strengths[1]] }) };
  }
  const seeds = ["a", "b", "c", "d", "e", "f"];
  const playAll = (strength) => [
    ...[platypus, cascade].flatMap((game) => seeds.map((seed) => play(game, [strength, "sharp"], seed))),
    play(cascade, [strength], "solo"),
  ];

  test("a good memory can earn every badge, and a poor one earns few", () => {
    const good = playAll("perfect").flatMap(({ badges }) => badges);
    expect(BADGES.filter((badge) => !good.includes(badge))).toEqual([]);
    expect(playAll("novice").flatMap(({ badges }) => badges).length).toBeLessThan(good.length / 3);
  });

  test("a run's chains add up to its score, and its cleared levels are listed in order", () => {
    const { highlights, scores, seats } = play(cascade, ["casual"], "solo").review;
    const [{ chains, levels, best }] = highlights;
    expect(chains.reduce((sum, { points }) => sum + points, 0)).toBe(scores.at(-1).scores[0]);
    expect(levels.map(({ level }) => level)).toEqual(levels.map((_, index) => index + 1));
    expect(levels[0].fromMemory).toBeGreaterThan(0);
    expect(levels.reduce((sum, { fromMemory }) => sum + fromMemory, 0)).toBeLessThanOrEqual(seats[0].fromMemory);
    expect(best.face).toMatch(/^[A-Z]$/);
  });
});
