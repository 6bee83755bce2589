import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { addUser } from "@/server/accounts/add-user";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { MINUTE, SECOND } from "@/server/platform/time";
import { times } from "../support/calls";
import { apiClient } from "../support/client";
import { startServing, testFolder } from "../support/command";
import { findPostgres } from "../support/find-postgres.js";
import { impatientClient, keepPlaying } from "../support/load";
import { startPostgres } from "../support/postgres";
import { startRelay } from "../support/relay";
import { startMailServer } from "../support/smtp";

// Two instances under play, while things go wrong around them. `npm run test:faults` makes the long run.
// The seed decides the faults, their order, their victims and their lengths; the deals and the timing are not repeated.

const SEED = process.env.FAULT_SEED ?? "afterimage";
const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);
/** The longest that the manual allows for work to resume. */
const RECOVERY = { timeout: MINUTE, interval: 100 };
/** After its server has failed, mail may be paused for two minutes more. */
const MAIL_RECOVERY = { ...RECOVERY, timeout: 3 * MINUTE };

function seededNumbers(purpose: string) {
  let count = 0;
  return (below: number) =>
    createHash("sha256").update(`${SEED} ${purpose} ${count++}`).digest().readUInt32BE() % below;
}

async function setUp() {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const settings = {
    AUTH_SECRET: "the same on all instances",
    SMTP_URL: mail.url,
    TURN_EMAIL_DELAY_SECONDS: "0",
    RATE_LIMITS: "off",
  };
  const site = await openSite(parseConfig({ ...settings, DATABASE_URL: postgres.url }));
  const accounts = await Promise.all(
    times(10, async (index) => {
      const email = `player${index}@example.com`;
      return { email, ...(await addUser(site, { name: `Player${index}`, email })) };
    }),
  ).finally(site.close);
  const instances = await Promise.all(
    ["one", "two"].map(async (name) => {
      const relay = await startRelay(postgres.url);
      onTestFinished(relay.close);
      const DATABASE_URL = `${relay.url}?application_name=${name}`;
      return { name, relay, ...(await startServing({ ...settings, DATA_DIR: testFolder(), DATABASE_URL })) };
    }),
  );
  const group = (size: number) => ({ accounts: accounts.splice(0, size), matches: [], moves: 0 });
  return {
    postgres,
    mail,
    instances,
    eager: times(2, () => group(2)),
    byMail: times(2, () => group(2)),
    withBot: times(2, () => group(1)),
  };
}

/** Stops an instance in the middle of a chat message's transaction, while it holds the match's row. */
async function freezeHoldingMatch(postgres, { name, url, child }, { accounts, matches }) {
  const client = new pg.Client(postgres.url);
  async function tryToFreeze() {
    await client.query('BEGIN; LOCK TABLE "ChatMessage"');
    const said = impatientClient(url, accounts[0]).match.say.mutate({ id: matches.at(-1).id, text: "One moment" });
    await Promise.race([said.catch(() => {}), sleep(300)]);
    const { rowCount } = await client.query(
      "SELECT FROM pg_stat_activity WHERE application_name = $1 AND wait_event = 'relation'",
      [name],
    );
    const isFrozen = rowCount > 0 && child.kill("SIGSTOP");
    await client.query("ROLLBACK");
    return isFrozen;
  }
  await client.connect();
  try {
    await expect.poll(tryToFreeze, RECOVERY).toBe(true);
  } finally {
    await client.end();
  }
}

test.skipIf(!findPostgres())(
  `no acknowledged move is lost, every match goes on and each turn is announced (seed ${SEED})`,
  { timeout: (4 + 4 * ROUNDS) * MINUTE },
  async () => {
    const { postgres, mail, instances, eager, byMail, withBot } = await setUp();
    const groups = [...eager, ...byMail, ...withBot];
    const draw = seededNumbers("faults");
    const pickRoute = seededNumbers("routes");
    const awhile = () => sleep(300 + draw(ROUNDS === 1 ? SECOND : 8 * SECOND));

    // An email that is sent twice keeps its Message-ID.
    const turnsAnnounced = ({ id, seats }, seat: number) => {
      const emails = mail.messages.filter(({ to, text }) => to === seats[seat].email && text.includes(id));
      return new Set(emails.filter(({ subject }) => /^Your turn/.test(subject)).map(({ messageId }) => messageId)).size;
    };
    const isCalled = (match, seat: number) => turnsAnnounced(match, seat) >= match.turnsHanded[seat];
    const stopper = new AbortController();
    onTestFinished(() => stopper.abort());
    const play = { signal: stopper.signal, pickInstance: () => instances[pickRoute(2)].url };
    const playing = Promise.all(
      groups.map((group) => keepPlaying(group, byMail.includes(group) ? { ...play, isCalled } : play)),
    );

    async function expectPlayToGoOn(some, within = RECOVERY) {
      const before = some.map(({ moves }) => moves);
      const stalled = () =>
        some.filter(({ moves }, index) => moves === before[index]).map(({ matches }) => matches.at(-1)?.id);
      await Promise.race([playing, expect.poll(stalled, within).toEqual([])]);
    }

    const faults = [
      async function silenceConnections() {
        for (const { relay } of draw(3) === 0 ? instances : [instances[draw(2)]]) relay.silence();
      },
      async function freezeInstance() {
        const instance = instances[draw(2)];
        await freezeHoldingMatch(postgres, instance, eager[draw(2)]);
        await expectPlayToGoOn(eager);
        instance.child.kill("SIGCONT");
      },
      async function restartPostgres() {
        postgres.crash();
        await awhile();
        postgres.start();
      },
    ];

    await expectPlayToGoOn(groups);
    for (let round = 0; round < ROUNDS; round++) {
      const order = faults.map((fault) => ({ fault, place: draw(1000) })).sort((a, b) => a.place - b.place);
      const hangsFrom = draw(order.length);
      for (const [index, { fault }] of order.entries()) {
        if (index === hangsFrom) mail.misbehave("hang");
        await fault();
        await awhile();
      }
      mail.recover();
      await Promise.all([expectPlayToGoOn([...eager, ...withBot]), expectPlayToGoOn(byMail, MAIL_RECOVERY)]);
    }
    stopper.abort();
    await playing;

    for (const { url } of instances)
      await expect.poll(async () => (await fetch(`${url}/api/health`)).status, RECOVERY).toBe(200);
    for (const group of groups) {
      const { match: api } = apiClient(instances[0].url, group.accounts[0].token);
      const last = group.matches.at(-1);
      const { turn, version } = await api.get.query({ id: last.id });
      if (turn !== null) {
        // Those who play by mail have waited for each of their turn emails. The others may have moved before theirs went.
        const isLatestAnnounced = () =>
          turnsAnnounced(last, turn) >= (byMail.includes(group) ? last.turnsHanded[turn] : 1);
        if (version > 0 && !withBot.includes(group)) await expect.poll(isLatestAnnounced, MAIL_RECOVERY).toBe(true);
        await api.resign.mutate({ id: last.id });
      }
      for (const { id, acknowledged } of group.matches) {
        const { moves } = await api.export.query({ id });
        expect(moves.filter(({ type }) => type === "timeout")).toEqual([]);
        for (const [madeAt, move] of acknowledged) expect(moves[madeAt]).toMatchObject(move);
      }
    }
    for (const { child, output } of instances) {
      expect(child.exitCode).toBeNull();
      expect(output.stderr).not.toContain("A match is broken");
    }
  },
);
