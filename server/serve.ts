import { chores } from "./chores";
import { listen } from "./http/listen";
import { createRequestRouter } from "./http/route-request";
import { jobHandlers } from "./jobs";
import { startScheduler } from "./matches/clock/scheduler";
import { startHub } from "./matches/live/hub";
import { openSite, type SiteOverrides } from "./open-site";
import { acceptOperations } from "./operations";
import type { StartPages } from "./pages/start-pages";
import type { Config } from "./platform/config";
import { startHousekeeping } from "./platform/housekeeping";
import { startWorker } from "./platform/jobs/worker";
import type { Site } from "./platform/site";

export interface RunningSite {
  readonly site: Site;
  stop(): Promise<void>;
}

/** Migrates, then serves the site and runs its background work. */
export async function serve(config: Config, startPages: StartPages, overrides?: SiteOverrides): Promise<RunningSite> {
  const cleanUps: (() => Promise<void> | void)[] = [];
  const listener = await listen(config);
  const stop = async (): Promise<void> => {
    await listener.close();
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    const site = await openSite({ ...config, port: listener.port }, overrides);
    cleanUps.push(site.close);
    acceptOperations(site);
    const hub = startHub(site);
    cleanUps.push(hub.stop);
    const pages = await startPages(site, hub, listener.server);
    cleanUps.push(startWorker(site, jobHandlers).stop, startHousekeeping(site, chores).stop);
    cleanUps.push((await startScheduler(site)).stop);
    const { metricsPort } = config;
    const metrics =
      metricsPort === undefined ? undefined : await (await import("./http/metrics")).startMetrics(site, metricsPort);
    if (metrics) cleanUps.push(metrics.stop);
    listener.open(createRequestRouter(site, hub, pages, metrics));
    return { site, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
