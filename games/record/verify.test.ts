import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { english } from "@/messages/languages";
import { games } from "../index";
import { faultOf } from "../input/testing/fault-of";
import { verifyRecord } from "./verify";
import { verifyFile } from "./verify-file";

const folder = new URL("fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const names = readdirSync(folder);

// If one of these fails, records that people have stored no longer verify. Change the engine, never the fixture.
test.each(names)("the stored record %s verifies", (name) => {
  const { game, ruleset, players, outcome } = verifyRecord(read(name));
  expect(`${game}-${ruleset.name}-${players.length === 1 ? "solo-" : ""}${outcome.cause}.json`.toLowerCase()).toBe(
    name,
  );
});

test.each(games)("there is a record for each ruleset of $title and each way of ending", ({ id, rulesets }) => {
  const own =
    id === "platypus"
      ? ["board", "decks", "stalemate"]
      : ["target", "overflow", "solo-target", "solo-overflow", "solo-resign", "solo-timeout"];
  const wanted = rulesets.flatMap(({ name }) =>
    [...own, "resign", "timeout"].map((cause) => `${id}-${name.toLowerCase()}-${cause}.json`),
  );
  expect(names).toEqual(expect.arrayContaining(wanted));
});

const text = read("platypus-classic-board.json");

function edited(change, source = text) {
  const record = JSON.parse(source);
  change(record);
  return JSON.stringify(record);
}

describe("the first thing that is wrong is named", () => {
  const otherCell = ({ moves }) => [0, 1, 2].find((cell) => cell !== moves[0].cell && cell !== moves[1].cell);
  test.each([
    ["seed", (record) => ({ seed: `f${record.seed}` }), "The seed does not hash to the commitment."],
    ["salt", ({ salts }) => ({ salts: salts.with(0, "x") }), /^The deal is wrong: position\.board\[\d+\]\[0\] is "/],
    [
      "tile",
      ({ position }) => ({ position: { ...position, decks: position.decks.with(1, []) } }),
      "position.decks[1][0] is missing",
    ],
    ["rule", ({ rules }) => ({ rules: { ...rules, stalemateRounds: 11 } }), "The rules have been changed"],
    [
      "legal move",
      (record) => ({ moves: record.moves.with(0, { ...record.moves[0], cell: otherCell(record) }) }),
      'Move 1 (moves[0], "reveal") has been changed',
    ],
    [
      "illegal move",
      ({ moves }) => ({ moves: moves.with(1, moves[0]) }),
      'Move 2 (moves[1], "reveal") is illegal: That tile is already face up.',
    ],
    ["mover", ({ moves }) => ({ moves: moves.with(0, { ...moves[0], by: 1 }) }), "is illegal: It is not your turn."],
    ["end", ({ moves }) => ({ moves: moves.slice(0, -1) }), "The moves stop before the end"],
    ["score", ({ scores }) => ({ scores: scores.with(1, 999) }), /^scores\[1\] is 999, but the moves give \d+\.$/],
    ["winner", ({ outcome }) => ({ outcome: { ...outcome, winners: [] } }), "outcome.winners[0] is missing"],
    ["table", () => ({ players: [], salts: [] }), "These rules are not for 0 players."],
    ["format", () => ({ format: "afterimage-record-2" }), "The record is in a newer format"],
  ])("a changed %s", (_what, change, message) => {
    expect(faultOf(() => verifyRecord(edited((record) => Object.assign(record, change(record)))))).toMatch(message);
  });

  test("a changed card or time in Cascade", () => {
    const run = read("cascade-classic-solo-overflow.json");
    expect(faultOf(() => verifyRecord(edited(({ position }) => position.columns[2].splice(1, 1, "L"), run)))).toMatch(
      'position.columns[2][1] is "L"',
    );
    expect(faultOf(() => verifyRecord(edited(({ moves }) => moves[3].at++, run)))).toMatch("Move 4");
  });

  test("another commitment than the one noted, however that was typed", () => {
    expect(faultOf(() => verifyRecord(text, "0".repeat(64)))).toMatch("not the one that you noted");
    expect(verifyRecord(text, ` ${JSON.parse(text).commitment.toUpperCase()}\n`).game).toBe("platypus");
  });
});

test("a byte-order mark, line ends, indentation and the order of keys change nothing", () => {
  const reversed = JSON.parse(text, (_, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).reverse()) : item,
  );
  expect(verifyRecord(`\ufeff${JSON.stringify(reversed, null, "\t").replaceAll("\n", "\r\n")}`)).toEqual(
    verifyRecord(text),
  );
});

test.each([
  [" ".repeat(9_000_000), "A record may be 8192 KB at most."],
  ["[".repeat(100_000), "A record may nest 16 levels deep at most."],
  ["{}", "This is not a record"],
])("a file that is too large, too deep or no record is refused (%#)", (file, message) => {
  expect(faultOf(() => verifyRecord(file))).toMatch(message);
});

function check(file, seal) {
  const work = verifyFile(file, seal);
  let step = work.next();
  while (!step.done) step = work.next();
  const { holds, summary, records } = step.value;
  return { holds, summary: summary.map((line) => english(line)), records: records.map(({ text }) => english(text)) };
}

test("a verdict says that names are unchecked, and lists the first to run out of time last", () => {
  const record = JSON.parse(read("platypus-classic-timeout.json"));
  const leavers = record.moves.filter(({ type }) => type === "timeout").map(({ by }) => by);
  for (const [order, seat] of leavers.entries()) record.players[seat].name = ["Ann\u202e", "Bob", "Cat"][order];
  const [holds, names] = check(JSON.stringify(record)).summary;
  expect(holds).toMatch("hold: Cat 9 (ran out of time), Bob 9 (ran out of time) and Ann 14 (ran out of time).");
  expect(names).toMatch(/^Names are not checked/);
});

test("a list of records is checked one by one, and a noted seal must belong to one of them", () => {
  const other = read("cascade-classic-resign.json");
  const { commitment } = JSON.parse(other);
  const list = `\ufeff[\n${text},\n${other}\n]\n`;
  const pasted = `“${commitment.slice(0, 30)}\n${commitment.slice(30).toUpperCase()}”.`;
  expect(check(list, pasted).summary.slice(0, 2)).toEqual([
    "All 2 records hold.",
    "The seal that you noted is that of record 2.",
  ]);
  expect(faultOf(() => check(list, "0".repeat(64)))).toMatch("No record in the file has the seal");
  expect(faultOf(() => check(list, commitment.slice(1)))).toMatch("not a whole seal");
  expect(faultOf(() => check("[]"))).toBe("The file holds no records.");
  expect(check(`[${edited((record) => record.moves.pop())}, ${other}, 7]`)).toEqual({
    holds: false,
    summary: ["2 of 3 records do not hold."],
    records: [
      "Record 1: The moves stop before the end of the match.",
      expect.stringMatching(/^Record 2: The seed, the deal/),
      "Record 3: A record must hold one JSON object.",
    ],
  });
});
