import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { games } from "..";
import { STRENGTHS } from "../bots/strengths";
import { playBotMatch } from "./bot-match";
import { BOTS_VERSION } from "./version";

/** When the bots' moves change, raise `BOTS_VERSION` and add its checksum. */
const CHECKSUMS = { 1: "b1954f32a14b768d" };

test("the bots play as they did when their version was last raised", () => {
  const hash = createHash("sha256");
  for (const game of games.filter(({ id }) => ["platypus", "cascade"].includes(id))) {
    for (const { rules } of game.rulesets) {
      const lineUps = [STRENGTHS.slice(0, 2), STRENGTHS.slice(2), ...(game.levels ? [["perfect"]] : [])];
      for (const strengths of lineUps) {
        hash.update(JSON.stringify(playBotMatch(game, { rules, strengths, seed: "a", mostMoves: 200 }).entries));
      }
    }
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(CHECKSUMS[BOTS_VERSION]);
});
