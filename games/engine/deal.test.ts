import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { platypus } from "../platypus";
import { opened, play, steal } from "../platypus/testing/moves";
import { position } from "../platypus/testing/position";
import { commitTo, drawSeatOrder, makeDealKey, openStream, shuffle } from "./deal";

const SEED = "0123456789abcdef".repeat(4);
const SALTS = ["ann", "", "zoë"];
const VECTOR = {
  commitment: "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
  dealKey: "c1de4611e747f3b2fff58a5df80b9f0f91ae4274faf668383cbc52150dbe18de",
  seats: "1 2 0",
  firstRow: "SWAP:red FLIP:blue STEAL:green PILE:green DRAW:red DRAW:green",
  firstHand: "DRAW:rainbow SWAP:blue SWAP:green",
  firstDeck: "PILE:yellow FLIP:green SWAP:rainbow",
  steals: "0 1 1",
};

// A checker that follows docs/fairness.md and shares no code with the engine.
const checker = {
  hash: (text) => createHash("sha256").update(text).digest("hex"),
  dealKey: (seed, salts) =>
    checker.hash(["afterimage-deal-1", seed, ...salts].map((text) => `${Buffer.byteLength(text)}:${text},`).join("")),
  stream(dealKey, name) {
    let used = 0;
    return (bound) => {
      for (;;) {
        const block = createHmac("sha256", Buffer.from(dealKey, "hex")).update(`${name}:${Math.floor(used / 8)}`);
        const word = block.digest().readUInt32BE((used++ % 8) * 4);
        if (word < Math.floor(2 ** 32 / bound) * bound) return word % bound;
      }
    };
  },
  shuffle(items, below) {
    for (let i = items.length - 1; i >= 1; i--) {
      const j = below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  },
  classicTiles: () =>
    ["DRAW", "SWAP", "FLIP", "PILE", "STEAL", "TAKE"].flatMap((word) =>
      "red red yellow yellow green green blue blue rainbow".split(" ").map((colour) => `${word}:${colour}`),
    ),
};

test("the engine gives the test vector", () => {
  const dealKey = makeDealKey(SEED, SALTS);
  const { board, hands, decks } = platypus.setUp(platypus.rulesets[0].rules, 3, dealKey);
  expect({
    commitment: commitTo(SEED),
    dealKey,
    seats: drawSeatOrder(dealKey, 3).join(" "),
    firstRow: board.slice(0, 6).join(" "),
    firstHand: hands[0].join(" "),
    firstDeck: decks[0].join(" "),
    steals: [0, 1, 2].map((n) => openStream(dealKey, `steal/${n}`).below(3)).join(" "),
  }).toEqual(VECTOR);
});

test("the independent checker gives the test vector", () => {
  const dealKey = checker.dealKey(SEED, SALTS);
  const order = checker.shuffle(checker.classicTiles(), checker.stream(dealKey, "shuffle"));
  expect({
    commitment: checker.hash(SEED),
    dealKey,
    seats: checker.shuffle([0, 1, 2], checker.stream(dealKey, "seats")).join(" "),
    firstRow: order.slice(0, 6).join(" "),
    firstHand: order.slice(36, 39).sort().join(" "),
    firstDeck: [order[45], order[48], order[51]].join(" "),
    steals: [0, 1, 2].map((n) => checker.stream(dealKey, `steal/${n}`)(3)).join(" "),
  }).toEqual(VECTOR);
});

test("the manual prints the same vector", () => {
  const page = readFileSync(new URL("../../docs/fairness.md", import.meta.url), "utf8");
  for (const value of [SEED, ...Object.values(VECTOR)]) expect(page).toContain(`\`${value}\``);
});

test("each steal draws from its own stream", () => {
  const hand = "DRAW:red FLIP:red PILE:red SWAP:red DRAW:blue FLIP:blue PILE:blue SWAP:blue";
  let state = position({ board: "STEAL:red  TAKE:red", hands: [hand, hand], seed: SEED });
  for (let n = 0; n < 6; n++) {
    const victim = 1 - state.turn;
    const held = state.hands[victim].toSorted();
    const index = checker.stream(checker.dealKey(SEED, []), `steal/${n}`)(held.length);
    state = play(opened(state), steal(victim));
    expect(state.hands[victim]).toEqual(held.toSpliced(index, 1));
  }
});

test("words that would bias a draw are skipped", () => {
  // With this bound a quarter of all words are skipped, so plain modulo would soon differ.
  const bound = 3 * 2 ** 30;
  const [stream, below] = [openStream(VECTOR.dealKey, "wide"), checker.stream(VECTOR.dealKey, "wide")];
  for (let draw = 0; draw < 100; draw++) expect(stream.below(bound)).toBe(below(bound));
});

test.each([0, 1.5, 2 ** 32 + 1])("a bound of %d is an error", (bound) => {
  expect(() => openStream(VECTOR.dealKey, "any").below(bound)).toThrow(RangeError);
});

test("the order, number and boundaries of salts all change the key", () => {
  const lists = [[], [""], ["", ""], ["ab", "c"], ["a", "bc"], ["c", "ab"], ["abc"], ["ab,1:c"]];
  expect(new Set(lists.map((salts) => makeDealKey(SEED, salts))).size).toBe(lists.length);
});

test("a shuffle gives each order about equally often", () => {
  const stream = openStream(VECTOR.dealKey, "many");
  const counts = {};
  for (let run = 0; run < 12_000; run++) {
    const order = shuffle([0, 1, 2], stream).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
