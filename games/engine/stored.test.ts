import { expect, test } from "vitest";
import { z } from "zod";
import { games } from "../index";
import { readRules, readState } from "./stored";

test.each(games)("whichever setting $title's stored rules lack, they and the state get its default", (game) => {
  const { rules } = game.rulesets[0];
  const state = game.setUp(rules, 2, "00");
  for (const key of Object.keys(rules)) {
    const { [key]: _, ...older } = rules;
    const stored = Object.freeze({ ...state, rules: Object.freeze(older) });
    expect([readRules(game, older), readState(game, stored)]).toEqual([rules, state]);
  }
});

test.each(games)("$title's rules that lack nothing are not copied, and a match not yet dealt has no state", (game) => {
  const rules = structuredClone(game.rulesets[0].rules);
  expect(readRules(game, rules)).toBe(rules);
  expect(readState(game, null)).toBeNull();
});

test("a column that a table gains is filled in each row, and stored values stay even if out of today's bounds", () => {
  const row = z.object({ target: z.int().max(5), bonus: z.int().default(7) });
  const game = { rulesSchema: z.object({ isOn: z.boolean().default(true), levels: z.array(row).default([]) }) };
  expect(readRules(game, { isOn: false, levels: [{ target: 9 }, { target: 1, bonus: 0 }] })).toEqual({
    isOn: false,
    levels: [
      { target: 9, bonus: 7 },
      { target: 1, bonus: 0 },
    ],
  });
});
