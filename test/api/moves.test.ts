import { expect, test } from "vitest";
import { answerTo, tally, times } from "../support/calls";
import { dumpTables } from "../support/database";
import { facesIn, move, newTable, openMatch } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, url } = testSite;
const reveal = (cell: unknown): unknown => ({ type: "reveal", cell });

test("a refused move says why and changes nothing", async () => {
  const { id, first, second } = await newTable(testSite);
  const [outsider, admin] = [await person(), await person({ admin: true })];
  await move(first, id, reveal(0));
  await testSite.settle();
  const before = await dumpTables(site);

  for (const [player, version, sent, answer] of [
    [first, 1, reveal(0), "BAD_REQUEST: That tile is already face up."],
    [first, 1, reveal(36), "BAD_REQUEST: There is no tile in that cell."],
    [first, 1, { type: "pass" }, "BAD_REQUEST: Reveal a second tile first."],
    [first, 1, reveal("1"), "BAD_REQUEST: move.cell must be a whole number"],
    [first, 1, reveal(1.5), "BAD_REQUEST: move.cell must be a whole number"],
    [first, 1, { type: "undo" }, "BAD_REQUEST: move.type must be reveal"],
    [first, 1, null, "BAD_REQUEST: move: A move must be an object"],
    [first, 1, undefined, "BAD_REQUEST: move"],
    [first, -1, reveal(1), "BAD_REQUEST: version"],
    [first, 0, reveal(1), "CONFLICT: The match is at version 1, not 0."],
    [first, 2 ** 40, reveal(1), "CONFLICT: The match is at version 1"],
    [second, 0, reveal(0), "CONFLICT: The match is at version 1, not 0."],
    [second, 1, reveal(1), "BAD_REQUEST: It is not your turn."],
    [outsider, 1, reveal(1), "NOT_FOUND: There is no such match"],
    [admin, 1, reveal(1), "FORBIDDEN: You do not have a seat"],
    [{ api: testSite.signedOut }, 1, reveal(1), "UNAUTHORIZED: You are not signed in."],
  ] as const) {
    expect(await answerTo(player.api.match.move.mutate({ id, version, move: sent }))).toContain(answer);
  }
  expect(await dumpTables(site)).toBe(before);
});

test("there are no moves before the start or after cancelling", async () => {
  const host = await person();
  const { id } = await openMatch(host);
  expect(await host.api.match.legalMoves.query({ id })).toEqual([]);
  expect(await answerTo(move(host, id, reveal(0)))).toBe("BAD_REQUEST: This match has not started yet.");
  await host.api.match.cancel.mutate({ id });
  expect(await answerTo(move(host, id, reveal(0)))).toBe("BAD_REQUEST: This match was cancelled.");
});

test("twenty copies of one move apply once, and queue one email", async () => {
  const { id, first, second } = await newTable(testSite);
  for (const [version, sent] of [reveal(0), reveal(1), { type: "pass" }].entries()) {
    const replies = await Promise.all(times(20, () => first.api.match.move.mutate({ id, version, move: sent })));
    expect(replies).toEqual(times(20, () => ({ ...replies[0], version: version + 1 })));
  }
  expect(await site.db.logEntry.count({ where: { matchId: id } })).toBe(3);
  await testSite.advance(site.config.turnEmailDelayMs);
  expect((await testSite.inbox(second.email)).filter(({ subject }) => /^Your turn/.test(subject))).toHaveLength(1);
});

test("of twenty different moves at one version, one applies and shows its face", async () => {
  const { id, first } = await newTable(testSite);
  const calls = times(20, (cell) => first.api.match.move.mutate({ id, version: 0, move: reveal(cell) }));
  expect(await tally(calls)).toEqual({ OK: 1, CONFLICT: 19 });
  expect(facesIn(await first.api.match.log.query({ id }))).toHaveLength(1);
});

test("a repeat is known however its JSON is spelled", async () => {
  const { id, first } = await newTable(testSite);
  const headers = { ...first.headers, "content-type": "application/json" };
  for (const spelling of [
    '"type":"reveal","cell":-0',
    '"cell":0.0,"type":"reveal","at":5',
    '"type":"reveal","cell":-0',
  ]) {
    const body = `{"id":"${id}","version":0,"move":{${spelling}}}`;
    const response = await fetch(`${url}/api/trpc/match.move`, { method: "POST", headers, body });
    expect(await response.json()).toMatchObject({ result: { data: { version: 1 } } });
  }
});

test("a move whose email cannot be queued is not made, and its failure tells nothing", async () => {
  const { id, first } = await newTable(testSite);
  await move(first, id, reveal(0));
  await move(first, id, reveal(1));
  await testSite.settle();
  const before = await dumpTables(site);
  // Postgres quotes the failing row in its error, and a match's row holds every secret.
  for (const table of ["Job", "LogEntry", "Match"]) {
    await site.pool.query(`ALTER TABLE "${table}" ADD CONSTRAINT broken CHECK (false) NOT VALID`);
    const answer = await answerTo(move(first, id, { type: "pass" }));
    await site.pool.query(`ALTER TABLE "${table}" DROP CONSTRAINT broken`);
    expect(answer).toBe("INTERNAL_SERVER_ERROR: Something went wrong on our side. Please try again.");
    expect(await dumpTables(site)).toBe(before);
  }
  expect(testSite.logged.filter((line) => line.includes("A request failed"))).toHaveLength(3);
  expect(facesIn(testSite.logged)).toEqual([]);
  expect(testSite.logged.join()).not.toMatch(/[0-9a-f]{64}/);
  expect(await move(first, id, { type: "pass" })).toMatchObject({ version: 3 });
});

test("of eight people who go for the last seat, one gets it, and there is one deal", async () => {
  const host = await person();
  const { id, inviteCode } = await openMatch(host);
  const rivals = await Promise.all(times(8, () => person()));
  const joins = rivals.map(({ api }) => api.match.join.mutate({ inviteCode }));
  expect((await Promise.all(joins.map(answerTo))).sort()).toEqual([
    ...times(7, () => "CONFLICT: This match has started already."),
    "OK",
  ]);
  const winner = await Promise.any(joins);
  expect(await host.api.match.get.query({ id })).toMatchObject({ revision: 2, players: winner.players });
  expect(await testSite.inbox(host.email)).toHaveLength(1);
});

test("starting early from several tabs deals once", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 3 });
  expect(await tally(times(5, () => guest.api.match.join.mutate({ inviteCode })))).toEqual({ OK: 5 });
  expect(await tally(times(5, () => host.api.match.start.mutate({ id })))).toEqual({ OK: 1, CONFLICT: 4 });
  expect(await host.api.match.get.query({ id })).toMatchObject({ revision: 3, seats: 2, status: "playing" });
});

test("of moves that are written together, one that the database refuses fails alone", async () => {
  const tables = await Promise.all(times(8, () => newTable(testSite)));
  const { id, first } = tables[5];
  const { revision } = await first.api.match.get.query({ id });
  await site.db.logEntry.create({
    data: { matchId: id, revision: revision + 1, seat: 0, move: {}, at: 0, events: [] },
  });
  const moves = tables.map(({ id, first }) =>
    first.api.match.move.mutate({ id, version: 0, move: { type: "reveal", cell: 0 } }),
  );
  expect(await tally(moves)).toEqual({ OK: 7, INTERNAL_SERVER_ERROR: 1 });
});
