import { type Cache, createCache } from "./cache";
import { type Config, publicUrl } from "./config";
import { loadOrCreateSecret } from "./data-folder";
import { type Database, openDatabase } from "./db/database";
import { createLimits, type Limits } from "./limits";
import { createLogger, type Logger } from "./log";
import { createEntryWriter, type EntryWriter } from "./matches/entry-writer";
import { installShippedRulesets } from "./rulesets/install-shipped";
import { createSignals, type Signals } from "./signals";
import { createTraffic, type Traffic } from "./traffic";

/** What every service is given. */
export interface Site extends Database {
  readonly config: Config;
  /** The public origin. */
  readonly url: string;
  readonly secret: string;
  readonly log: Logger;
  readonly limits: Limits;
  readonly signals: Signals;
  readonly writeEntry: EntryWriter;
  readonly cache: Cache;
  readonly traffic: Traffic;
  now(): Date;
  /** Tells the operator something, in the terminal. */
  say(line: string): void;
}

export type SiteOverrides = Partial<Pick<Site, "log" | "now" | "say">>;

/** Opens the database and brings it up to date. Nothing listens or runs in the background yet. */
export async function openSite(config: Config, overrides: SiteOverrides = {}): Promise<Site> {
  const { log = createLogger(), now = () => new Date(), say = console.log } = overrides;
  const secret = config.authSecret ?? (await loadOrCreateSecret(config.dataDir));
  const database = await openDatabase(config, log);
  await installShippedRulesets(database.db, now());
  await database.db.siteState.createMany({ data: { id: 1, heartbeatAt: now() }, skipDuplicates: true });
  const limits = createLimits(database.pool, config.rateLimits);
  const signals = createSignals();
  const inMemory = { signals, cache: createCache(signals), traffic: createTraffic(config.rateLimits) };
  return {
    ...database,
    ...inMemory,
    writeEntry: createEntryWriter(database.pool),
    config,
    url: publicUrl(config),
    secret,
    log,
    limits,
    now,
    say,
  };
}
