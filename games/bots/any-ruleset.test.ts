import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openStream } from "../engine/deal";
import { applyEntry } from "../engine/play";
import { playEntry, startPlay } from "../engine/replay";
import { playBotMatch } from "../lab/bot-match";
import { factsOfMatch } from "../lab/facts";
import { showStep } from "./show-step";
import { chooseBotMove } from "./testing/choose-bot-move";
import { RANDOM_LINE_UPS } from "./testing/line-ups";

describe.each(RANDOM_LINE_UPS)("$id", ({ game, lineUps }) => {
  const forLineUps = (numRuns, check) => fc.assert(fc.property(lineUps, check), { numRuns, seed: 4 });

  test("bots play any accepted ruleset to an end, and every view of it can be made", () => {
    forLineUps(120, (lineUp) => {
      const { setUp, entries, facts } = playBotMatch(game, lineUp);
      let play = startPlay(game, setUp);
      for (const entry of entries) {
        play = playEntry(game, play, entry).state;
        for (const viewer of [null, ...lineUp.strengths.keys()]) game.view(play.state, viewer);
      }
      expect(game.outcome(play.state)?.cause).toBe(facts.cause);
    });
  });

  test("the facts of a stored log are those that were kept while it was played", async () => {
    for (const lineUp of fc.sample(lineUps, { numRuns: 30, seed: 4 })) {
      const { setUp, entries, facts } = playBotMatch(game, lineUp);
      expect(await factsOfMatch(game, setUp, entries)).toEqual(facts);
    }
  });

  test("a bot rebuilt from the log chooses what the kept one did", () => {
    forLineUps(25, (lineUp) => {
      const { setUp, entries } = playBotMatch(game, { ...lineUp, mostMoves: 60 });
      for (const [index, { by: seat, move }] of entries.entries()) {
        if (move.type === "wait") continue;
        const bot = { seat, strength: lineUp.strengths[seat], seed: lineUp.seed };
        expect(chooseBotMove(game, setUp, entries.slice(0, index), bot)).toEqual(move);
      }
    });
  });

  test("a bot has a legal move wherever a person leaves off", () => {
    forLineUps(80, ({ rules, strengths, seed }) => {
      const { setUp } = playBotMatch(game, { rules, strengths, seed, mostMoves: 0 });
      const stream = openStream(setUp.dealKey, "person");
      const pick = (items) => items[stream.below(items.length)];
      const bots = strengths.map((strength, seat) =>
        game.createBot({ rules, seats: setUp.seats, seat, strength, seed }),
      );
      let play = startPlay(game, setUp);
      for (let at = 0; at < 60 && game.turn(play.state) !== null; at++) {
        const by = game.turn(play.state);
        const offered = game.moveSchema.parse(bots[by].choose(game.view(play.state, by)));
        expect(applyEntry(game, play, { by, at, move: offered })).toMatchObject({ ok: true });
        const moves = game.legalMoves(play.state, by);
        const { type } = pick(moves);
        const step = playEntry(game, play, { by, at, move: pick(moves.filter((move) => move.type === type)) });
        for (const [seat, bot] of bots.entries()) showStep(game, bot, seat, step);
        play = step.state;
      }
    });
  });
});
