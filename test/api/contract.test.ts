import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { request } from "../support/calls";
import { shareSite } from "../support/site";

const { url, person } = await shareSite();
const [ann, bob] = [await person(), await person()];

async function call(type: "query" | "mutation", procedure: string, input: unknown, { headers } = ann) {
  const response = await request(url, type, procedure, input, headers);
  expect(response.status).toBe(200);
  expect(response.headers.get("cache-control")).toContain("no-store");
  return (await response.json()).result.data;
}

test("a script can play with plain JSON and a bearer token", async () => {
  const created = await call("mutation", "match.create", { game: "platypus", seats: 2 });
  const { id, inviteCode } = created;
  expect(created).toMatchObject({ game: "platypus", status: "open", version: 0, revision: 1, you: 0, turn: null });
  expect(created).toMatchObject({ scores: [0], rules: { rows: 6 }, view: null, recall: "once" });

  const joined = await call("mutation", "match.join", { inviteCode }, bob);
  expect(joined).toMatchObject({ id, status: "playing", version: 0, revision: 2, turn: 0, scores: [0, 0] });
  const [mover, waiter] = joined.you === 0 ? [bob, ann] : [ann, bob];
  expect(await call("query", "match.get", { id }, bob)).toEqual(joined);

  expect(await call("query", "match.legalMoves", { id }, waiter)).toEqual([]);
  const moves = await call("query", "match.legalMoves", { id }, mover);
  expect(moves).toEqual(Array.from({ length: 36 }, (_, cell) => ({ type: "reveal", cell })));

  const moved = await call("mutation", "match.move", { id, version: 0, move: moves[5] }, mover);
  const face = expect.stringMatching(/^[A-Z]+:[a-z]+$/);
  expect(moved).toMatchObject({ id, version: 1, revision: 3, you: 0, turn: 0 });
  expect(moved.events).toEqual([{ type: "revealed", seat: 0, cell: 5, face, revision: 3 }]);
  expect(await call("query", "match.log", { id }, waiter)).toEqual(moved.events);

  expect(await call("mutation", "match.seen", { id, revision: 3 }, waiter)).toEqual({ seenRevision: 3, revision: 3 });
  expect(await call("query", "match.get", { id }, waiter)).toMatchObject({ version: 1, revision: 3 });
  for (const input of [undefined, {}, { status: "playing" }, { cursor: null }]) {
    expect(await call("query", "match.list", input)).toMatchObject({ items: [{ id }], nextCursor: null });
  }
});

test("the three rulesets are on offer, Classic first", async () => {
  expect(await call("query", "ruleset.list", { game: "platypus" })).toMatchObject(
    ["Classic", "Balanced", "Expert", "Quick", "Streak"].map((name) => ({
      id: expect.any(String),
      name,
      version: 1,
      rules: {},
    })),
  );
});

test.each([
  [{ game: "chess", seats: 2 }, "game must be one of: platypus"],
  [{ game: "platypus", seats: 1 }, "seats must be from 2 to 5"],
  [{ game: "platypus", seats: 6 }, "seats must be from 2 to 5"],
  [{ game: "platypus", seats: "2" }, "seats: "],
  [{ game: "platypus", seats: 2, recall: "always" }, "recall: "],
  [{ game: "platypus", seats: 2, rulesetId: "none" }, "rulesetId is not one of"],
  [{ game: "platypus", seats: 2, salt: "a\0b" }, "salt: holds a character that is not text"],
])("match.create refuses %j and says why", async (input, reason) => {
  const response = await request(url, "mutation", "match.create", input, ann.headers);
  const { error } = await response.json();
  expect(error).toEqual({
    message: expect.stringContaining(reason),
    code: -32600,
    data: {
      code: "BAD_REQUEST",
      httpStatus: 400,
      path: "match.create",
      key: expect.any(String),
      params: error.data.params,
      text: english(error.data),
    },
  });
});

test("health answers without signing in", async () => {
  const response = await fetch(`${url}/api/health`);
  expect([response.status, await response.json()]).toEqual([200, { ok: true }]);
});

test("pages cannot be framed, and keep their address from other sites", async () => {
  const { headers } = await fetch(url.replace("127.0.0.1", "localhost"));
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(headers.get("referrer-policy")).toBe("same-origin");
});
