import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { answerTo, tally, times } from "../support/calls";
import { apiClient } from "../support/client";
import { accountFrom, readyDataDir, run, startServing, testFolder, userAdd } from "../support/command";
import { findPostgres } from "../support/find-postgres.js";
import { move, openMatch, passTurn, playToEnd, QUICK, seat } from "../support/matches";
import { createDatabase, runSql, startPostgres } from "../support/postgres";
import { startMailServer } from "../support/smtp";
import { watch } from "../support/stream";

const postgres = findPostgres() ? await startPostgres() : null;
afterAll(() => postgres?.stop());

async function setUp(kind, more = {}) {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const database =
    kind === "postgres"
      ? { DATA_DIR: testFolder(), DATABASE_URL: await createDatabase(postgres.url) }
      : { DATA_DIR: readyDataDir() };
  const settings = { ...database, SMTP_URL: mail.url, TURN_EMAIL_DELAY_SECONDS: "0", RATE_LIMITS: "off", ...more };
  const site = await startServing(settings);
  async function add(name) {
    const { token } = accountFrom(await run(userAdd(name), settings));
    const on = ({ url }) => ({
      email: `${name}@example.com`,
      headers: { authorization: `Bearer ${token}` },
      api: apiClient(url, token),
      on,
    });
    return on(site);
  }
  return { mail, settings, site, ann: await add("ann"), bob: await add("bob") };
}

async function kill({ child, ended }) {
  child.kill("SIGKILL");
  await ended;
}

describe.each(postgres ? ["embedded", "postgres"] : ["embedded"])("on the %s database", (kind) => {
  test("after SIGKILL under load, each acknowledged move is there, and each waiting player is told", async () => {
    const { mail, settings, site, ann, bob } = await setUp(kind);
    mail.misbehave("refuse");
    const tables = await Promise.all(times(6, () => seat([ann, bob])));
    const acknowledged = new Map();
    const load = Promise.allSettled(
      tables.map((table) => playToEnd(table, ({ id, version }) => void acknowledged.set(id, version))),
    );
    await expect.poll(() => [...acknowledged.values()].reduce((sum, version) => sum + version, 0)).toBeGreaterThan(60);
    await kill(site);
    await load;

    mail.recover();
    const after = await startServing(settings);
    for (const { id, players } of tables) {
      const { version, turn, view } = await ann.on(after).api.match.get.query({ id });
      expect([0, 1]).toContain(version - (acknowledged.get(id) ?? 0));
      const isTurnUntouched = !view.cells.some(({ face }) => face);
      const wasTold = () =>
        mail.messages.some(
          ({ to, subject, text }) => to === players[turn].email && /^Your turn/.test(subject) && text.includes(id),
        );
      if (isTurnUntouched) await expect.poll(wasTold, { timeout: 90_000 }).toBe(true);
    }
  });

  test("SIGTERM lets a move in flight finish, and the process ends cleanly with a stream open", async () => {
    const { settings, site, ann, bob } = await setUp(kind);
    const { id, first } = await seat([ann, bob]);
    const stream = await watch(site.url, first.headers, { id });
    await stream.next();
    const body = JSON.stringify({ id, version: 0, move: { type: "reveal", cell: 0 } });
    const socket = connect(Number(new URL(site.url).port), "127.0.0.1").setEncoding("utf8");
    const headers = [
      `Authorization: ${first.headers.authorization}`,
      "Content-Type: application/json",
      `Content-Length: ${body.length}`,
    ];
    socket.write(
      ["POST /api/trpc/match.move HTTP/1.1", "Host: localhost", "Expect: 100-continue", ...headers, "", ""].join(
        "\r\n",
      ),
    );
    await once(socket, "data");
    site.child.kill("SIGTERM");
    await expect
      .poll(() =>
        fetch(`${site.url}/api/live`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(false);
    socket.write(body);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 200/);
    expect((await site.ended).code).toBe(0);
    expect((await first.on(await startServing(settings)).api.match.get.query({ id })).version).toBe(1);
  });
});

test.skipIf(!postgres)(
  "when Postgres crashes and restarts, the site says so, loses nothing and recovers unaided",
  async () => {
    const { mail, site, ann, bob } = await setUp("postgres");
    const { id, first, second } = await seat([ann, bob]);
    await move(first, id, { type: "reveal", cell: 0 });
    const next = { id, version: 1, move: { type: "reveal", cell: 1 } };
    const status = async (path) => (await fetch(site.url + path)).status;

    postgres.crash();
    const during = [
      await answerTo(first.api.match.move.mutate(next)),
      await status("/api/health"),
      await status("/api/live"),
    ];
    postgres.start();
    expect(during).toEqual([expect.stringMatching(/^SERVICE_UNAVAILABLE: The database is not answering/), 503, 200]);

    await expect.poll(() => answerTo(first.api.match.move.mutate(next))).toBe("OK");
    expect((await move(first, id, { type: "pass" })).version).toBe(3);
    await mail.next(second.email, /^Your turn/);
  },
);

test.skipIf(!postgres)(
  "two instances share streams, limits and sign-outs; when one is killed, the other does its work, once",
  async () => {
    const shared = { AUTH_SECRET: "the same on all instances", RATE_LIMITS: "on" };
    const { mail, settings, site: doomed, ann, bob } = await setUp("postgres", shared);
    const survivor = await startServing(settings);
    const both = [doomed, survivor];

    const guesses = times(14, (index) =>
      apiClient(both[index % 2].url).account.signIn.mutate({ login: "ann", password: "a guess" }),
    );
    expect(await tally(guesses)).toEqual({ UNAUTHORIZED: 10, TOO_MANY_REQUESTS: 4 });

    const { id, first, second } = await seat([ann, bob], { turnSeconds: 60 });
    const stream = await watch(survivor.url, second.headers, { id });
    await stream.next();
    await passTurn(first, id);
    while ((await stream.next()).turn !== 1);
    await mail.next(second.email, /^Your turn/);
    await second.on(survivor).api.match.move.mutate({ id, version: 3, move: { type: "reveal", cell: 0 } });

    const { api } = ann.on(survivor);
    const withBot = await openMatch(ann, { rulesetId: QUICK, bots: ["novice"] });
    if (withBot.you === 0) await passTurn(ann, withBot.id);
    const cy = accountFrom(await run(userAdd("cy"), settings));
    const [cyHere, cyThere] = both.map(({ url }) => apiClient(url, cy.token));
    await cyHere.settings.closeWayIn.mutate({ id: (await cyThere.settings.waysIn.query()).tokens[0].id });
    expect(await cyThere.account.me.query()).toBeNull();
    await kill(doomed);
    await runSql(
      settings.DATABASE_URL,
      `UPDATE "Match" SET "deadlineAt" = now(), "dueAt" = now(), revision = revision + 1 WHERE id = '${id}'`,
    );

    while ((await stream.next()).status !== "finished");
    stream.close();
    await expect.poll(() => api.match.waiting.query()).toEqual([withBot.id]);
    for (const { email } of [ann, bob]) await mail.next(email, /result/);
    expect((await api.match.export.query({ id })).moves.filter(({ type }) => type === "timeout")).toHaveLength(1);
    const results = mail.messages.filter(({ subject }) => /result/.test(subject));
    expect(results).toHaveLength(2);
  },
);
