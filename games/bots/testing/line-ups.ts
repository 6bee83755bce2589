import fc from "fast-check";
import { cascade } from "../../cascade";
import { platypus } from "../../platypus";
import { WORDS } from "../../platypus/tiles";
import { STRENGTHS } from "../strengths";

const between = (min, max) => fc.integer({ min, max });

const platypusSettings = fc.record({
  rows: between(1, 5),
  columns: between(1, 6),
  copiesPerColour: between(0, 3),
  rainbowsPerWord: between(0, 10),
  words: fc.oneof(fc.constant([...WORDS]), fc.shuffledSubarray([...WORDS], { minLength: 1 })),
  handSize: fc.oneof(between(0, 3), between(0, 20)),
  decks: between(1, 10),
  endAtTiles: fc.oneof(fc.constant(0), between(0, 6)),
  stalemateRounds: between(1, 5),
  pairPoints: fc.oneof(between(0, 2), between(0, 1000)),
  trioPoints: fc.oneof(between(0, 2), between(0, 1000)),
  actionDespiteMatch: fc.boolean(),
  handsScore: fc.boolean(),
  finishRound: fc.boolean(),
  matchOn: fc.constantFrom("word", "face"),
  scoreAgain: fc.boolean(),
  tiles: fc.oneof(fc.constant({}), fc.record({ SWAP: fc.record({ blue: between(0, 10) }) })),
});

const milliseconds = fc.oneof(between(100, 3000), between(100, 600_000));

const cascadeSettings = fc
  .record({
    columns: between(2, 8),
    height: between(1, 12),
    startRows: between(1, 12),
    bonusPercent: between(0, 50),
    matchPoints: between(1, 1000),
    longestScoredChain: between(2, 30),
    chainPoints: fc.option(fc.array(between(1, 5), { minLength: 1, maxLength: 5 }), { freq: 2 }),
    bonusMode: fc.constantFrom("hint", "select"),
    bonusMs: milliseconds,
    minRowMs: milliseconds,
    levels: fc.array(
      fc.record({
        types: between(1, 12),
        rowMs: milliseconds,
        speedUpPercent: between(0, 100),
        target: between(1, 20),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    types: between(1, 12),
    target: between(1, 20),
    rowEveryTurns: between(1, 100),
  })
  // Targets are drawn in pairs' worth of points, which keeps the games short.
  .map((rules) => ({
    ...rules,
    chainPoints: rules.chainPoints?.map((pairs) => pairs * rules.matchPoints),
    target: rules.target * rules.matchPoints,
    levels: rules.levels.map((level) => ({ ...level, target: level.target * rules.matchPoints })),
  }));

const lineUpsOf = (game, settings) =>
  fc
    .record({
      rules: settings.map((rules) => game.rulesSchema.safeParse(rules).data).filter((rules) => rules !== undefined),
      seats: between(1, 5),
      strengths: fc.array(fc.constantFrom(...STRENGTHS), { minLength: 5, maxLength: 5 }),
      seed: fc.nat().map(String),
    })
    .map(({ rules, seats, strengths, seed }) => {
      const { min, max } = game.seatRange(rules);
      return { rules, seed, strengths: strengths.slice(0, Math.max(min, Math.min(max, seats))) };
    });

/** Each game, with random accepted rules and bots to play them. */
export const RANDOM_LINE_UPS = [
  { id: platypus.id, game: platypus, lineUps: lineUpsOf(platypus, platypusSettings) },
  { id: cascade.id, game: cascade, lineUps: lineUpsOf(cascade, cascadeSettings) },
];
