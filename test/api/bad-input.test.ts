import fc from "fast-check";
import { expect, test } from "vitest";
import { request } from "../support/calls";
import { newTable, openMatch } from "../support/matches";
import { procedures } from "../support/procedures";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { url, logged } = testSite;
const { id, first } = await newTable(testSite);
await testSite.site.db.user.update({ where: { id: first.id }, data: { isAdmin: true } });
const spare = await testSite.person();
const open = await openMatch(first, { seats: 5 });

const oddText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "",
    " ",
    "\0",
    "a\ud800",
    "__proto__",
    "%",
    "\\",
    "'",
    "a@b.co\0",
    "9999999999999_a",
    "x".repeat(450),
  ),
);
const oddNumber = fc.constantFrom(-1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308);
const anything = fc.oneof(oddText, oddNumber, fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));

/** Fits every procedure. One field at a time is spoiled, so that the call gets past the others' checks. */
const SOUND = {
  game: "platypus",
  seats: 2,
  inviteCode: open.inviteCode,
  version: 0,
  revision: 1,
  move: { type: "reveal", cell: 0 },
  invite: [],
  invitationId: "none",
  name: "Newcomer",
  email: "newcomer@example.com",
  login: "Nobody",
  password: "otters juggle pebbles",
  current: "a guess",
  token: "none",
  purpose: "reset",
  wanted: true,
  ...{ strength: "novice", key: 99, text: "Hello", upTo: 1, isShared: false, search: "", change: "reinstate" },
  ...{ userId: spare.id, blocked: false, reason: "Rude", days: 1, isOpen: true, role: "offered", rules: {} },
  ...{ day: "2026-12-25", period: "ever", rulesetId: "platypus-quick-1" },
};

function inputs(fields: readonly string[]): fc.Arbitrary<unknown> {
  if (fields.length === 0) return anything;
  const spoiled = fc
    .tuple(fc.constantFrom(id, open.id), fc.constantFrom(...fields), anything)
    .map(([matchId, field, value]) => ({ ...SOUND, id: matchId, [field]: value }));
  return fc.oneof({ arbitrary: spoiled, weight: 9 }, { arbitrary: anything, weight: 1 });
}

test.each(procedures)("no input makes $name fail on our side", async ({ name, type, fields }) => {
  const property = fc.asyncProperty(inputs(fields), async (input) => {
    if (type === "subscription") await firstUpdate(url, first.headers, input).catch(String);
    else {
      const response = await request(url, type, name, input, first.headers);
      expect(response.status, await response.text()).toBeLessThan(500);
    }
    expect(logged.splice(0)).toEqual([]);
  });
  await fc.assert(property, { seed: 2026, numRuns: 2 + 10 * fields.length });
});

const post = (body: string): RequestInit => ({ method: "POST", body });

test.each([
  ["a body that is not JSON", "match.create", post("{game:"), 400],
  ["an empty body", "match.create", post(""), 400],
  ["a huge body", "match.create", post(JSON.stringify({ salt: "x".repeat(70_000) })), 413],
  [
    "a deep move",
    "match.move",
    post(`{"id":"${id}","version":0,"move":${"[".repeat(20_000)}${"]".repeat(20_000)}}`),
    400,
  ],
  ["a query that is not JSON", "match.get?input={", {}, 400],
  ["a broken escape in the query", "match.get?input=%E0%A4%A", {}, 400],
  ["a broken escape in the path", "match.%E0%A4%A", {}, 400],
  ["an unknown procedure", "match.undo", {}, 404],
  ["a name that every object has", "constructor", {}, 404],
  ["a batch with no object", "match.get,match.get?batch=1&input=null", {}, 400],
  ["a batch that is too long", `${Array(21).fill("account.me").join()}?batch=1`, {}, 400],
])("%s is the caller's fault", async (_what, path, init, status) => {
  const headers = { ...first.headers, "content-type": "application/json" };
  const response = await fetch(`${url}/api/trpc/${path}`, { ...init, headers });
  expect(response.status, await response.text()).toBe(status);
  expect(logged.splice(0)).toEqual([]);
});
