import { pino } from "pino";
import { describe, expect, inject, type TestContext, test } from "vitest";
import { parseConfig } from "@/server/platform/config";
import { openDatabase } from "@/server/platform/db/database";
import { isLockTimeout, isOutage, sqlStateOf } from "@/server/platform/db/failures";
import { afterCommit, transact } from "@/server/platform/db/transaction";
import { describeError } from "@/server/platform/log";
import { createDatabase } from "@/test/support/postgres";
import { startRelay } from "@/test/support/relay";

async function open({ onTestFinished }: TestContext) {
  const relay = await startRelay(await createDatabase(inject("postgresUrl") ?? ""));
  const database = await openDatabase(parseConfig({ DATABASE_URL: relay.url }), pino({ level: "silent" }));
  onTestFinished(() => database.close().finally(relay.close));
  await database.db.rateLimit.createMany({ data: ["a", "b"].map((key) => ({ key, points: 0 })) });
  return { ...database, relay };
}

const failureOf = (work: Promise<unknown>) => work.then(() => expect.fail("It succeeded.")).catch((error) => error);
const raise = (key: string) => ({ where: { key }, data: { points: { increment: 1 } } });

describe.concurrent("the database's time limits", () => {
  test("a transaction on a silent connection fails as an outage, and its connection and locks are given up", async (context) => {
    const { db, pool, relay } = await open(context);
    const error = await failureOf(
      transact({ db }, async (tx) => {
        await tx.rateLimit.update(raise("a"));
        relay.silence();
        await tx.rateLimit.update(raise("b"));
      }),
    );
    expect(isOutage(error)).toBe(true);
    expect(pool.totalCount).toBe(0);
    expect(await db.rateLimit.update(raise("a"))).toMatchObject({ points: 1 });
  });

  test("closing does not wait for ever on a silent connection", async (context) => {
    const { pool, relay } = await open(context);
    const client = await pool.connect();
    relay.silence();
    const removed = new Promise((resolve) => pool.once("remove", resolve));
    client.release(true);
    expect(await removed).toBe(client);
  });

  test("a slow statement is cancelled", async (context) => {
    const { db } = await open(context);
    const error = await failureOf(db.$executeRaw`SELECT pg_sleep(600)`);
    expect([sqlStateOf(error), isOutage(error)]).toEqual(["57014", true]);
  });

  test("a row that a frozen instance holds is refused for a while, and then freed", async (context) => {
    const { db, pool } = await open(context);
    const frozen = await pool.connect();
    await frozen.query(`BEGIN; SELECT FROM "RateLimit" WHERE key = 'a' FOR UPDATE`);
    const ended = new Promise((resolve) => frozen.once("end", resolve));
    const error = await failureOf(db.rateLimit.update(raise("a")));
    await ended;
    frozen.release(true);
    expect([isLockTimeout(error), isOutage(error)]).toEqual([true, true]);
    expect(await db.rateLimit.update(raise("a"))).toMatchObject({ points: 1 });
  });

  test("the loser of a deadlock runs again, and only the run that commits is announced", async (context) => {
    const { db } = await open(context);
    const announced: string[] = [];
    let runs = 0;
    const raiseBoth = (first: string, second: string) =>
      transact({ db }, async (tx) => {
        afterCommit(tx, () => announced.push(first));
        await tx.rateLimit.update(raise(first));
        runs++;
        await context.expect.poll(() => runs).toBeGreaterThan(1);
        await tx.rateLimit.update(raise(second));
      });
    await Promise.all([raiseBoth("a", "b"), raiseBoth("b", "a")]);
    // The loser's next run may take its first row again before the winner has woken, and so meet it a second time.
    expect(runs).toBeGreaterThanOrEqual(3);
    expect(announced.sort()).toEqual(["a", "b"]);
    expect(await db.rateLimit.findMany()).toMatchObject([{ points: 2 }, { points: 2 }]);
  });

  test("errors are sorted by their SQLSTATE, however they arrive and whatever they quote", async (context) => {
    const { db, pool } = await open(context);
    await pool.query(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN RAISE 'Connection terminated ECONNRESET 57P01' USING ERRCODE = NEW.key; END $$;
      CREATE TRIGGER fail BEFORE INSERT ON "RateLimit" FOR EACH ROW EXECUTE FUNCTION fail()`);
    const outages = ["08006", "25006", "28P01", "40P01", "53100", "53200", "53300", "57P01", "57P03", "58030"];
    for (const key of [...outages, "22P02", "22P05", "23505", "23503"]) {
      for (const write of [
        () => pool.query('INSERT INTO "RateLimit" (key, points) VALUES ($1, 0)', [key]),
        () => db.$executeRaw`INSERT INTO "RateLimit" (key, points) VALUES (${key}, 0)`,
        () => db.rateLimit.create({ data: { key, points: 0 } }),
      ]) {
        // After a full disk the pool refuses all work, until it has found room again.
        await context.expect.poll(() => pool.query("SELECT 1")).toBeDefined();
        const error = await failureOf(write());
        expect([describeError(error).sqlState, isOutage(error)]).toEqual([key, outages.includes(key)]);
      }
    }
  });
});
