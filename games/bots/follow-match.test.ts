import { describe, expect, test } from "vitest";
import { games } from "../index";
import { playBatches } from "../lab/batch";
import { playBotMatch } from "../lab/bot-match";
import { duelBatch, LADDER, strongerWins } from "../lab/duels";
import { factsOfMatch } from "../lab/facts";
import { finish } from "../lab/job";
import { chooseBotMove } from "./testing/choose-bot-move";

describe.each(games)("$id", (game) => {
  const { rules } = game.rulesets[0];
  const match = playBotMatch(game, { rules, strengths: ["sharp", "sharp", "sharp"], seed: "s", mostMoves: 20 });
  const setUp = { ...match.setUp, people: [0, 1, 2] };

  test.each(["resign", "timeout"])("a bot takes a seat over in mid-turn after a %s", async (type) => {
    const index = match.entries.findLastIndex(({ by }, at) => by === match.entries[at - 1]?.by);
    const { by, at, move } = match.entries[index];
    const entries = [...match.entries.slice(0, index), { by, at, move: { type } }];
    expect(chooseBotMove(game, setUp, entries, { seat: by, strength: "sharp", seed: "s" })).toEqual(move);
    expect((await factsOfMatch(game, setUp, entries)).moves).not.toHaveProperty(type);
  });

  test("a seat that is not to move, or a log that the rules refuse, is an error", () => {
    const bot = { seat: 1, strength: "sharp", seed: "s" } as const;
    expect(() => chooseBotMove(game, setUp, [], bot)).toThrow("It is not seat 2's turn.");
    expect(() => chooseBotMove(game, setUp, [{ ...match.entries[0], by: 2 }], bot)).toThrow("was refused");
  });

  test.each(LADDER)("$stronger beats $weaker", (duel) => {
    const { facts } = finish(playBatches(game, [duelBatch(duel, rules, 100, "ladder")], Infinity));
    expect(strongerWins(facts[0]).value).toBeGreaterThan(0.6);
  });
});
