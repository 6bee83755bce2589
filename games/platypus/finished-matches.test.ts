import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeDealKey } from "../deal";
import { platypus } from "./index";
import { play } from "./testing/moves";

// If one of these fails, matches that people have stored no longer replay. Change the engine, never the fixture.
test.each(["board", "decks", "stalemate"])("a stored match that ended by %s replays from its seed", (cause) => {
  const match = JSON.parse(readFileSync(new URL(`fixtures/ended-by-${cause}.json`, import.meta.url), "utf8"));
  const rules = platypus.rulesSchema.parse(match.rules);
  const start = platypus.setUp(rules, match.salts.length, makeDealKey(match.seed, match.salts));
  const end = play(start, ...match.moves.map((move) => platypus.moveSchema.parse(move)));
  expect(platypus.outcome(end)?.cause).toBe(cause);
  expect(platypus.scenario.report(end).position).toEqual(match.finalPosition);
  expect(platypus.scores(end)).toEqual(match.scores);
});
