import { expect, test } from "vitest";
import { request } from "../support/calls";
import { newTable } from "../support/matches";
import { procedures } from "../support/procedures";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { id, first } = await newTable(testSite);
await testSite.site.db.user.update({ where: { id: first.id }, data: { isAdmin: true } });

/** A name in camelCase, a dotted path, an index, or a sentence that opens with a name as code spells it. */
const CODE_NAME = /\b[a-z]+[A-Z]|[a-z]\.[a-z]|\w\[\d|(^|[.:] )[a-z]/;

async function errorOf(name, input) {
  const { type } = procedures.find((procedure) => procedure.name === name);
  return (await (await request(testSite.url, type, name, input, first.headers)).json()).error;
}

/** Between them they fail every kind of field, in several ways. */
const WRONG = [{ odd: [] }, "\0".padEnd(700, "x"), -0.5];

test.each(procedures.filter(({ type, fields }) => type !== "subscription" && fields.length > 0))(
  "$name names a wrong field to scripts, and shows a person no code name",
  async ({ name, fields }) => {
    for (const value of WRONG) {
      const error = await errorOf(name, Object.fromEntries(fields.map((field) => [field, value])));
      if (error.data.code !== "BAD_REQUEST") continue;
      expect(error.data.text).not.toMatch(CODE_NAME);
      expect(error.data.key).toEqual(expect.any(String));
      if (error.data.key.startsWith("input:")) expect(error.message).toMatch(new RegExp(fields.join("|")));
    }
  },
);

const platypus = { game: "platypus", seats: 2 };

test.each([
  ["match.say", { id, text: " " }, "text: must not be empty.", "Message: Type something first."],
  ["match.get", { id: "x".repeat(101) }, "id: may have 100", "Use 100 characters at most."],
  ["match.create", { ...platypus, turnSeconds: 1 }, "turnSeconds", "Enter 10 or more."],
  ["match.create", { ...platypus, rulesetId: "none" }, "rulesetId is not one of", "no longer on offer"],
  ["match.create", { ...platypus, game: "chess" }, "game must be one of", "There is no such game."],
  ["match.create", { ...platypus, seats: 9 }, "seats must be", ""],
  ["match.create", { ...platypus, relaxed: true }, "relaxed is for", ""],
  ["match.create", { ...platypus, bots: ["novice", "novice"] }, "bots must", ""],
  ["match.list", { cursor: "x" }, "cursor must be", ""],
  ["match.move", { id, version: 0, move: { type: "reveal", cell: -1 } }, "move.cell must be", ""],
  [
    "ruleset.publish",
    { game: "platypus", name: "Odd", rules: { handSize: 99 } },
    "rules.handSize must be",
    "Hand size: Enter a whole number from 0 to 20.",
  ],
  ["ruleset.publish", { game: "platypus", name: " " }, "name must have", "Give it a name of 1 to 40 characters"],
])("%s refuses %j in both ways", async (name, input, forScripts, forPeople) => {
  const { message, data } = await errorOf(name, input);
  expect([message, data.text]).toEqual([expect.stringContaining(forScripts), expect.stringContaining(forPeople)]);
  expect(data.text).not.toMatch(CODE_NAME);
});
