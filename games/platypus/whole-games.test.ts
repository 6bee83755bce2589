import { expect, test } from "vitest";
import { makeDealKey } from "../engine/deal";
import { platypus } from "./index";
import { play, refusal } from "./testing/moves";
import { forRandomMatches, probeMoves } from "./testing/random-matches";
import { makeTileSet } from "./tile-set";

const allTiles = ({ board, hands, decks, piles }) => [board, hands, decks, piles].flat(2).sort().join();

/** Like jsonb, this keeps only JSON and does not keep the order of keys. */
const throughStorage = (value) =>
  JSON.parse(JSON.stringify(value), (_, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).reverse()) : item,
  );

test("every game ends with a winner, and the random games reach every kind of event and ending", () => {
  const reached = new Set();
  forRandomMatches(200, ({ steps, end }) => {
    const { cause, winners } = platypus.outcome(end);
    expect(winners.length).toBeGreaterThan(0);
    expect(steps.at(-1).events.at(-1).plain).toMatchObject({ type: "gameEnded", cause });
    reached.add(cause);
    for (const { plain } of steps.flatMap(({ events }) => events)) reached.add(plain.type);
  });
  expect([...reached].sort().join(" ")).toBe(
    "board decks drew flipped gameEnded lastRound moved passed peeked piled revealed scored stalemate stole swapped took turnEnded",
  );
});

test("no tile is made or lost, and scoring piles only grow at their end", () => {
  forRandomMatches(100, ({ steps }, { rules }) => {
    const tileSet = makeTileSet(rules).sort().join();
    for (const { before, after } of steps) {
      expect(allTiles(after)).toBe(tileSet);
      expect(after.piles.map((pile, seat) => pile.slice(0, before.piles[seat].length))).toEqual(before.piles);
    }
  });
});

test("each listed move applies and is spelled as the schema spells it; other moves are refused", () => {
  forRandomMatches(40, ({ steps, stream }) => {
    for (const { before } of steps) {
      const moves = platypus.legalMoves(before, before.turn);
      expect(moves.filter((move) => refusal(before, move))).toEqual([]);
      expect(JSON.stringify(moves.map((move) => platypus.moveSchema.parse(move)))).toBe(JSON.stringify(moves));

      const listed = new Set(moves.map((move) => JSON.stringify(move)));
      const canScore = moves.some(({ type }) => type === "score");
      const isOffered = (move) => (move.type === "score" ? canScore : listed.has(JSON.stringify(move)));
      expect(probeMoves(before, stream).filter((move) => !isOffered(move) && !refusal(before, move))).toEqual([]);
    }
  });
});

test("replaying the moves gives the same states and events, even when each is stored in between", () => {
  forRandomMatches(40, ({ start, steps, end }, { rules, seats, seed }) => {
    expect(play(start, ...steps.map(({ move }) => move))).toStrictEqual(end);
    let state = platypus.setUp(throughStorage(rules), seats, makeDealKey(seed, []));
    for (const { move, after, events } of steps) {
      const result = throughStorage(platypus.apply(throughStorage(state), state.turn, throughStorage(move), 0));
      expect(result).toStrictEqual({ ok: true, state: after, events });
      state = result.state;
    }
  });
});
