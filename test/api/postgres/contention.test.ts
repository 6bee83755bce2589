import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { lockedMs } from "@/server/matches/store/locked-time";
import { MINUTE, SECOND } from "@/server/platform/time";
import { PASSWORD, signUp } from "../../support/accounts";
import { answerTo, tally, times } from "../../support/calls";
import { apiClient } from "../../support/client";
import { move, newTable, openMatch, seat } from "../../support/matches";
import { createDatabase, runSql } from "../../support/postgres";
import { startRelay } from "../../support/relay";
import { shareSite, startSite } from "../../support/site";

const serverUrl = inject("postgresUrl") ?? "";
const settings = { DATABASE_URL: await createDatabase(serverUrl), AUTH_SECRET: "the same on all instances" };
const one = await shareSite(settings);
const { site } = one;

const statusOf = async ({ db }, { id }) => (await db.match.findUniqueOrThrow({ where: { id } })).status;

test("an account that is deleted while it chats, creates and joins on another instance meets no internal error", async () => {
  const other = await startSite(settings);
  onTestFinished(other.stop);
  const host = await one.person();
  const answers: string[] = [];
  for (let round = 0; round < 6; round++) {
    const leaver = await signUp(one);
    const { id } = await seat([leaver, host]);
    const { match } = apiClient(other.url, undefined, leaver.headers);
    let isGone = false;
    const repeat = async (call: () => Promise<unknown>) => {
      while (!isGone) answers.push(await answerTo(call()));
    };
    const busy = [
      repeat(() => match.say.mutate({ id, text: "Still here" })),
      repeat(() => match.create.mutate({ game: "platypus", seats: 2 })),
      repeat(async () => match.join.mutate({ inviteCode: (await openMatch(host)).inviteCode })),
      repeat(() => openMatch(host, { invite: [leaver.name] })),
    ];
    const deletion = await answerTo(leaver.api.settings.deleteAccount.mutate({ password: PASSWORD }));
    isGone = true;
    await Promise.all(busy);
    expect(deletion).toBe("OK");
  }
  expect(answers).toContain("OK");
  expect(answers.filter((answer) => /^(INTERNAL|SERVICE)/.test(answer))).toEqual([]);
});

test("a match that a frozen instance has locked holds up no other, no connection and no heartbeat", async () => {
  const stuck = await newTable(one, { turnSeconds: 10 });
  const due = await newTable(one, { turnSeconds: 11 });
  const busy = await newTable(one);
  const frozen = new pg.Client(settings.DATABASE_URL);
  await frozen.connect();
  onTestFinished(() => frozen.end());
  await frozen.query("BEGIN");
  await frozen.query(`SELECT FROM "Match" WHERE id = $1 FOR UPDATE`, [stuck.id]);

  const { match } = stuck.first.api;
  const writes = tally([
    ...times(12, (index) => match.say.mutate({ id: stuck.id, text: `Line ${index}` })),
    match.seen.mutate({ id: stuck.id, revision: 2 }),
  ]);
  await one.skip(11 * SECOND);
  await expect.poll(() => statusOf(site, due)).toBe("finished");
  expect(await move(busy.first, busy.id, { type: "reveal", cell: 0 })).toMatchObject({ version: 1 });
  site.now().setTime(site.now().getTime() + SECOND);
  await expect.poll(async () => (await site.db.siteState.findFirstOrThrow()).heartbeatAt).toEqual(site.now());
  const { rows } = await frozen.query(
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
  );
  expect([rows.length, await statusOf(site, stuck)]).toEqual([0, "playing"]);

  await frozen.query("ROLLBACK");
  expect(await writes).toEqual({ OK: 13 });
  await expect.poll(() => statusOf(site, stuck)).toBe("finished");
  expect(await site.db.match.count({ where: { brokenAt: { not: null } } })).toBe(0);
});

test("a move that waits for a frozen instance's lock past its deadline is made, and the wait costs no time", async () => {
  const { id, first } = await newTable(one, { turnSeconds: 10 });
  await one.advance(5 * SECOND);
  const frozen = new pg.Client(settings.DATABASE_URL);
  await frozen.connect();
  onTestFinished(() => frozen.end());
  await frozen.query("BEGIN");
  await frozen.query(`SELECT FROM "Match" WHERE id = $1 FOR UPDATE`, [id]);

  const moved = first.api.match.move.mutate({ id, version: 0, move: { type: "reveal", cell: 0 } });
  await expect.poll(() => lockedMs(site, id)).toBe(0);
  for (const waited of [2, 4, 6, 8]) {
    await one.skip(2 * SECOND);
    await expect.poll(() => lockedMs(site, id)).toBe(waited * SECOND);
  }
  await frozen.query("ROLLBACK");
  const { status, version, deadlineAt } = await moved;
  expect([status, version, Date.parse(deadlineAt) - site.now().getTime()]).toEqual(["playing", 1, 5 * SECOND]);
});

test("a full disk that takes another instance's heartbeat but no move costs no time, and no match is blamed", async () => {
  const { id, first } = await newTable(one, { turnSeconds: 30 });
  await one.advance(10 * SECOND);
  await runSql(
    settings.DATABASE_URL,
    `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
     CREATE TRIGGER full_disk BEFORE INSERT ON "LogEntry" FOR EACH ROW EXECUTE FUNCTION refuse()`,
  );
  expect(await answerTo(move(first, id, { type: "reveal", cell: 0 }))).toMatch(/^SERVICE_UNAVAILABLE/);
  const later = new Date(site.now().getTime() + 5 * MINUTE);
  await runSql(settings.DATABASE_URL, `UPDATE "SiteState" SET "heartbeatAt" = '${later.toISOString()}'`);
  site.now().setTime(later.getTime());
  await runSql(settings.DATABASE_URL, "DROP FUNCTION refuse CASCADE");

  const deadline = async () => Date.parse((await first.api.match.get.query({ id })).deadlineAt);
  await expect.poll(deadline).toBe(later.getTime() + 20 * SECOND);
  expect(await site.db.match.count({ where: { brokenAt: { not: null } } })).toBe(0);
  expect(await move(first, id, { type: "reveal", cell: 0 })).toMatchObject({ version: 1 });
});

test("when every open connection goes silent, deadlines and the relay between instances come back by themselves", async () => {
  const databaseUrl = await createDatabase(serverUrl);
  const relay = await startRelay(databaseUrl);
  const cutOff = await startSite({ DATABASE_URL: relay.url });
  const direct = new pg.Client(databaseUrl);
  await direct.connect();
  onTestFinished(() => Promise.all([direct.end(), cutOff.stop().finally(relay.close)]).then(() => {}));
  const { id } = await newTable(cutOff, { turnSeconds: 10 });
  await cutOff.settle();
  let reconnections = 0;
  cutOff.site.signals.on("accountChanged", (where) => where === "elsewhere" && reconnections++);

  relay.silence();
  await direct.query(`UPDATE "Match" SET "deadlineAt" = "startedAt", "dueAt" = "startedAt"`);
  const stored = async () => (await direct.query(`SELECT status, "brokenAt" FROM "Match" WHERE id = $1`, [id])).rows;
  await expect.poll(stored, { timeout: 60 * SECOND }).toEqual([{ status: "finished", brokenAt: null }]);
  await expect.poll(() => reconnections, { timeout: 30 * SECOND }).toBe(1);
}, 120_000);
