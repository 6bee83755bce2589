import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { HOUR } from "@/server/platform/time";
import { installShippedRulesets } from "@/server/rulesets/install-shipped";
import { facesIn, move, newTable, playToEnd } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, advance } = testSite;
const admin = await testSite.person({ admin: true });
const game = "platypus";
const publish = async (name, rules) => (await admin.api.ruleset.publish.mutate({ game, name, rules })).id;
const offered = async () => (await admin.api.ruleset.list.query({ game })).map(({ name }) => name);

async function revealTwo(player, id) {
  await move(player, id, { type: "reveal", cell: 0 });
  return move(player, id, { type: "reveal", cell: 1 });
}

test("an older site gains the new rulesets beside an admin's namesake, and one that is retired stays so", async () => {
  await site.db.ruleset.deleteMany({ where: { id: { in: ["platypus-expert-1", "platypus-streak-1"] } } });
  const own = await publish("expert", { rows: 3 });
  await installShippedRulesets(site.db, site.now());
  expect(await offered()).toEqual(["Classic", "Balanced", "expert", "Expert (Afterimage)", "Quick", "Streak"]);
  expect(await site.db.ruleset.findUnique({ where: { id: own } })).toMatchObject({ version: 1, rules: { rows: 3 } });

  await site.db.ruleset.update({ where: { id: "platypus-streak-1" }, data: { status: "retired" } });
  await installShippedRulesets(site.db, site.now());
  expect(await offered()).toEqual(["Classic", "Balanced", "expert", "Expert (Afterimage)", "Quick"]);
});

test("the turn after a score has its own clock, and sends no notice", async () => {
  const rules = { words: ["DRAW"], copiesPerColour: 10, rows: 4, columns: 4, scoreAgain: true };
  const { id, first } = await newTable(testSite, { rulesetId: await publish("Again", rules) });
  const before = await revealTwo(first, id);
  await advance(HOUR);
  const letters = (await testSite.inbox(first.email)).length;
  const after = await move(first, id, { type: "score", cells: [0, 1], tiles: [] });
  expect(after.turn).toBe(before.turn);
  expect(new Date(after.deadlineAt) - new Date(before.deadlineAt)).toBeGreaterThanOrEqual(HOUR);
  await advance(HOUR);
  expect(await testSite.inbox(first.email)).toHaveLength(letters);
});

test("the face of a PEEK reaches the mover alone, even under open recall", async () => {
  const rules = { words: ["PEEK"], copiesPerColour: 10, rows: 4, columns: 4, actionDespiteMatch: true };
  const { id, first, second } = await newTable(testSite, { rulesetId: await publish("Peek", rules), recall: "open" });
  const { revision } = await revealTwo(first, id);
  expect(facesIn((await move(first, id, { type: "peek", cell: 2 })).events)).toHaveLength(1);
  const { events } = await second.api.match.since.query({ id, after: revision });
  expect(events.find(({ type }) => type === "peeked")).toEqual({
    type: "peeked",
    seat: 0,
    cell: 2,
    revision: revision + 1,
  });
});

test("a match under all the later settings gives a record that verifies", async () => {
  const words = ["PEEK", "MOVE", "TAKE"];
  const rules = {
    words,
    rows: 3,
    columns: 3,
    matchOn: "face",
    scoreAgain: true,
    stalemateRounds: 2,
    tiles: { MOVE: { red: 6 } },
  };
  const table = await newTable(testSite, { rulesetId: await publish("Everything", rules) });
  const { scores } = await playToEnd(table);
  expect(verifyRecord(JSON.stringify(await table.first.api.match.export.query({ id: table.id }))).scores).toEqual(
    scores,
  );
});
