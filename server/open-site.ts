import { fillNameSkeletons } from "./accounts/look-alikes";
import { type Config, publicUrl } from "./platform/config";
import { loadOrCreateSecret } from "./platform/data-folder";
import { openDatabase } from "./platform/db/database";
import { createLimits } from "./platform/limits";
import { createLogger } from "./platform/log";
import { createSignals } from "./platform/signals";
import type { Site } from "./platform/site";
import { createTraffic } from "./platform/traffic";
import { installShippedRulesets } from "./rulesets/install-shipped";
import { addSubscribers } from "./subscribers";

export type SiteOverrides = Partial<Pick<Site, "log" | "now" | "say">>;

/** Opens the database and brings it up to date. Nothing listens or runs in the background yet. */
export async function openSite(config: Config, overrides: SiteOverrides = {}): Promise<Site> {
  const { log = createLogger(), now = () => new Date(), say = console.log } = overrides;
  const secret = config.authSecret ?? (await loadOrCreateSecret(config.dataDir));
  const database = await openDatabase(config, log);
  try {
    await installShippedRulesets(database.db, now());
    await fillNameSkeletons(database.db);
    await database.db.siteState.createMany({ data: { id: 1, heartbeatAt: now() }, skipDuplicates: true });
  } catch (error) {
    await database.close();
    throw error;
  }
  const limits = createLimits(database.pool, config.rateLimits);
  const site: Site = {
    ...database,
    signals: createSignals(),
    traffic: createTraffic(config.rateLimits),
    config,
    url: publicUrl(config),
    secret,
    log,
    limits,
    now,
    say,
  };
  addSubscribers(site);
  return site;
}
