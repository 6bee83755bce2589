import { cpSync } from "node:fs";
import { pino } from "pino";
import { afterAll, expect, inject } from "vitest";
import { addUser } from "@/server/accounts/add-user";
import { jobHandlers } from "@/server/jobs";
import { beat } from "@/server/matches/store/downtime";
import { type Environment, parseConfig } from "@/server/platform/config";
import { describeError } from "@/server/platform/log";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { serve } from "@/server/serve";
import { type ApiClient, apiClient } from "./client";
import { makeScratchFolder, removeFolder } from "./folders";
import { createDatabase } from "./postgres";
import { type MailServer, type Message, startMailServer } from "./smtp";

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  /** What signs their requests. */
  readonly headers: Record<string, string>;
  readonly api: ApiClient;
}

export interface TestSite {
  readonly site: Site;
  /** Where it listens, which APP_URL does not change. */
  readonly url: string;
  readonly mail: MailServer;
  readonly signedOut: ApiClient;
  readonly logged: readonly string[];
  readonly said: readonly string[];
  /** A verified account with an API token. */
  person(options?: { name?: string; admin?: boolean }): Promise<Person>;
  /** Waits until no job is due or running, so that an email that has not come by then is not coming. */
  settle(): Promise<void>;
  /** The site's clock stands still until this moves it. */
  advance(milliseconds: number): Promise<void>;
  /** Moves the clock and waits for nothing, so that the next request is the first to notice. */
  skip(milliseconds: number): Promise<void>;
  /** Moves the clock as if no instance had been running meanwhile. */
  beDownFor(milliseconds: number): Promise<void>;
  /** All that an address has been sent, once the queue has settled. */
  inbox(email: string): Promise<Message[]>;
  stop(): Promise<void>;
}

let names = 0;

export function newIdentity(): { name: string; email: string } {
  names++;
  return { name: `Player${names}`, email: `player${names}@example.com` };
}

/** An in-process site with stub pages, on a fresh database of the kind that the project provides. */
export async function startSite(settings: Environment = {}): Promise<TestSite> {
  const [dataDir, mail] = [makeScratchFolder(), await startMailServer()];
  const [postgresUrl, templateDir] = [inject("postgresUrl"), inject("templateDir")];
  if (templateDir) cpSync(templateDir, dataDir, { recursive: true });
  const config = parseConfig({
    PORT: "0",
    DATA_DIR: dataDir,
    SMTP_URL: mail.url,
    RATE_LIMITS: "off",
    ...settings,
    DATABASE_URL: settings.DATABASE_URL ?? (postgresUrl && (await createDatabase(postgresUrl))),
  });
  const [logged, said]: [string[], string[]] = [[], []];
  let now = new Date();
  const running = await serve(config, async () => async (_request, response) => void response.end("A page"), {
    now: () => now,
    log: pino({ level: "trace", serializers: { err: describeError } }, { write: (line) => logged.push(line) }),
    say: (line) => said.push(line),
  });
  const { site } = running;
  // The template was made a while ago, and its copy logs that time as downtime.
  if (templateDir) logged.splice(0, Infinity, ...logged.filter((line) => !line.includes("downtime back")));
  const url = `http://127.0.0.1:${site.config.port}`;

  /** Those that are running or about to. One whose service is paused waits for the clock. */
  async function findBusyJobs(): Promise<unknown[]> {
    const faults = await site.db.serviceFault.findMany({ where: { pausedUntil: { gt: now } } });
    const ready = jobHandlers.filter(({ kind }) => !faults.some(({ service }) => service === kind.service));
    const isDue = { runAt: { lte: now }, kind: { in: ready.map(({ kind }) => kind.name) } };
    return site.db.job.findMany({ where: { failedAt: null, OR: [isDue, { claim: { not: null } }] } });
  }

  async function settle(): Promise<void> {
    site.signals.emit("matchDue", now);
    await expect.poll(() => site.db.match.count({ where: { dueAt: { lte: now } } })).toBe(0);
    site.signals.emit("jobsQueued");
    await expect.poll(findBusyJobs).toEqual([]);
  }

  async function skip(milliseconds: number): Promise<void> {
    const later = after(now, milliseconds);
    await site.db.siteState.updateMany({ data: { heartbeatAt: later } });
    now = later;
  }

  return {
    site,
    url,
    mail,
    logged,
    said,
    settle,
    signedOut: apiClient(url),
    async person(options) {
      const identity = { ...newIdentity(), ...options };
      const { id, token } = await addUser(site, identity);
      return { ...identity, id, headers: { authorization: `Bearer ${token}` }, api: apiClient(url, token) };
    },
    async advance(milliseconds) {
      // Moving the clock under a running job would make its claim lapse.
      await settle();
      await skip(milliseconds);
      await settle();
    },
    skip,
    async beDownFor(milliseconds) {
      await settle();
      now = after(now, milliseconds);
      await beat(site);
      await settle();
    },
    async inbox(email) {
      await settle();
      return mail.messages.filter(({ to }) => to === email);
    },
    async stop() {
      await running.stop();
      await mail.close();
      removeFolder(dataDir);
    },
  };
}

/** One site for a whole file. */
export async function shareSite(settings?: Environment): Promise<TestSite> {
  const testSite = await startSite(settings);
  afterAll(testSite.stop);
  return testSite;
}
