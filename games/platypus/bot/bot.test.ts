import fc from "fast-check";
import { expect, test } from "vitest";
import { showEvent } from "../../engine/events";
import { countPile } from "../count-pile";
import { platypus } from "../index";
import { isMatch } from "../matching";
import { pass, reveal, shift, step } from "../testing/moves";
import { position } from "../testing/position";
import { FACES, WORDS, wordOf } from "../tiles";
import { planReveal, shortlist } from "./choose-reveal";
import { MATCH_BITS } from "./match-bits";
import { pointsOf, tallyOf } from "./tally";

const REST = "STEAL:red STEAL:blue DRAW:green DRAW:blue TAKE:green TAKE:yellow";

function choice(drawn, moves, strength = "perfect") {
  let state = position(drawn);
  const bot = platypus.createBot({ rules: state.rules, seat: 0, seats: 2, strength, seed: "test" });
  for (const move of moves) {
    const made = step(state, move);
    state = made.state;
    bot.observe(
      made.events.map((event) => showEvent(event, 0, "shown")),
      () => platypus.view(state, 0),
    );
  }
  return bot.choose(platypus.view(state, 0));
}

const both = [reveal(0), reveal(1)];

test.each(["word", "face"])("the bits of two faces overlap exactly when they match by %s", (matchOn) => {
  const bitsOf = MATCH_BITS[matchOn];
  const pairs = FACES.flatMap((a) => FACES.map((b) => [a, b]));
  expect(pairs.filter(([a, b]) => bitsOf(a) & bitsOf(b))).toEqual(pairs.filter(([a, b]) => isMatch(a, b, matchOn)));
});

test("a tally gives the points that the rules do", () => {
  const rules = { pairPoints: 2, trioPoints: 101 };
  const check = (pile) => pointsOf(tallyOf(pile), rules) === countPile(pile, rules).total;
  fc.assert(fc.property(fc.array(fc.constantFrom(...FACES), { maxLength: 30, size: "max" }), check), { seed: 1 });
});

test("it draws, steals or takes a tile when it has no match", () => {
  expect(choice({ board: `DRAW:red SWAP:red ${REST}` }, both).type).toBe("draw");
  expect(choice({ board: `STEAL:green SWAP:red ${REST}`, hands: ["", "FLIP:red"] }, both).type).toBe("steal");
  expect(choice({ board: `TAKE:red SWAP:red ${REST}` }, both).type).toBe("take");
});

test("it flips a tile that it recalls to make a match", () => {
  const drawn = { board: `FLIP:red SWAP:red SWAP:blue ${REST}`, turn: 1 };
  expect(choice(drawn, [reveal(2), reveal(3), pass, ...both])).toEqual({ type: "flip", cell: 2 });
});

test("it piles onto, or swaps out, half of a pair that the next player has seen", () => {
  const moves = [reveal(2), reveal(3), pass, ...both];
  const cell = expect.toBeOneOf([2, 3]);
  expect(choice({ board: `PILE:red SWAP:red ${REST}`, turn: 1 }, moves)).toMatchObject({ type: "pile", cell });
  const noDecks = { board: `PILE:red SWAP:red ${REST}`, hands: ["FLIP:red", ""], decks: ["FLIP:blue"], turn: 1 };
  expect(choice({ ...noDecks, piles: ["", "DRAW:red DRAW:red"] }, moves)).toMatchObject({ type: "swap", cell });
});

test("it peeks at a tile that it does not know", () => {
  const drawn = { board: `PEEK:red PEEK:blue ${REST}`, hands: ["DRAW:red", ""], rules: { matchOn: "face" } };
  expect(choice(drawn, both, "sharp")).toEqual({ type: "peek", cell: expect.toBeOneOf([2, 3, 4, 5, 6, 7]) });
});

test("it moves half of a pair that the next player has seen, and follows a tile that another has moved", () => {
  const seen = [reveal(2), reveal(3), pass, ...both];
  const drawn = { board: `MOVE:red SWAP:red ${REST}`, turn: 1 };
  expect(choice(drawn, seen)).toMatchObject({ type: "move", from: expect.toBeOneOf([2, 3]) });
  expect(choice({ ...drawn, hands: ["SWAP:blue", ""] }, [...both, shift(1, 7), reveal(2)])).toEqual(reveal(7));
});

test.each(["sharp", "perfect"])("where colours must match, %s reveals the tile of the right one", (strength) => {
  const drawn = { board: `SWAP:red SWAP:blue ${REST}`, hands: ["SWAP:blue", ""], turn: 1, rules: { matchOn: "face" } };
  expect(choice(drawn, [...both, pass, reveal(2)], strength)).toEqual(reveal(1));
});

test("it draws the last tile, which ends the game, only when it leads", () => {
  const drawn = { board: `DRAW:red SWAP:red ${REST}`, decks: ["FLIP:blue"] };
  expect(choice({ ...drawn, piles: ["TAKE:red TAKE:blue", ""] }, both).type).toBe("draw");
  expect(choice({ ...drawn, piles: ["", "TAKE:red TAKE:blue"] }, both).type).toBe("pass");
});

test("of two matching tiles it reveals the one whose colour makes a trio", () => {
  const drawn = { board: "SWAP:red SWAP:blue SWAP:green", piles: ["TAKE:green DRAW:green", ""], turn: 1 };
  expect(choice({ ...drawn, rules: { endAtTiles: 1 } }, [reveal(1), reveal(2), pass, reveal(0)])).toEqual(reveal(2));
});

test("a plan weighs every recalled tile of a few, but only 18 on a large board", () => {
  const recalled = Array.from({ length: 144 }, (_, cell) => ({
    cell,
    face: FACES[cell % FACES.length],
    isPublic: true,
  }));
  expect(shortlist(recalled.slice(0, 18))).toEqual(recalled.slice(0, 18));
  const faces = new Set(shortlist(recalled).map(({ face }) => face));
  expect([...faces].map(wordOf)).toEqual(WORDS.flatMap((word) => [word, word]));
  const ofSixWords = recalled.filter(({ face }) => WORDS.indexOf(wordOf(face)) < 6);
  expect(shortlist(ofSixWords)).toHaveLength(18);
});

test("a bot that recalls more tiles than Classic has cells goes for a match, and makes no plan", () => {
  const recalled = FACES.map((face, cell) => ({ cell, face, isPublic: true }));
  // A plan would need the rest of the situation.
  const situation = { hand: [], bitsOf: MATCH_BITS.word };
  const faceUp = [{ cell: 99, face: "TAKE:red", isPublic: true }];
  expect(wordOf(FACES[planReveal(situation, { faceUp, recalled, unknown: [100] })])).toBe("TAKE");
});
