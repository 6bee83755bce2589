import { once } from "node:events";
import { createServer } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { messageOf, SetupError } from "@/server/platform/errors";
import { listLoops } from "@/server/platform/liveness";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { waitAtMost } from "@/server/platform/wait";
import { PROBE_LIMIT } from "./health";

export interface Metrics {
  timeRequest(route: string, status: number, seconds: number): void;
  stop(): void;
}

function gauge(registry: Registry, name: string, help: string, read: () => number | Promise<number>): void {
  registry.registerMetric(
    new Gauge({
      name,
      help,
      registers: [],
      async collect() {
        // The other figures matter most when the database is away.
        this.set((await waitAtMost(PROBE_LIMIT, Promise.resolve(read())).catch(() => undefined)) ?? Number.NaN);
      },
    }),
  );
}

/** Prometheus metrics, on a port of their own that only this computer can reach. */
export async function startMetrics(site: Site, port: number): Promise<Metrics> {
  const { db, traffic, now } = site;
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: "afterimage_request_seconds",
    help: "Time to answer a request.",
    labelNames: ["route", "status"],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.1, 0.5, 2],
    registers: [registry],
  });
  gauge(registry, "afterimage_streams", "Live connections to this instance.", traffic.streamCount);
  gauge(registry, "afterimage_jobs_due", "Jobs that are due and not running.", () =>
    db.job.count({ where: { failedAt: null, runAt: { lte: now() } } }),
  );
  gauge(registry, "afterimage_jobs_failing", "Jobs whose last attempt failed.", () =>
    db.job.count({ where: { lastError: { not: null } } }),
  );
  gauge(registry, "afterimage_matches_due", "Matches that wait for the scheduler.", () =>
    db.match.count({ where: { dueAt: { lte: now() } } }),
  );
  gauge(registry, "afterimage_matches_broken", "Matches that cannot be played on.", () =>
    db.match.count({ where: { brokenAt: { not: null } } }),
  );
  const ageOf = (moment: Date | null): number =>
    moment ? Math.max(0, now().getTime() - moment.getTime()) / SECOND : 0;
  gauge(registry, "afterimage_oldest_due_match_seconds", "How long the scheduler has kept a match waiting.", async () =>
    ageOf((await db.match.aggregate({ _min: { dueAt: true } }))._min.dueAt),
  );
  gauge(registry, "afterimage_oldest_due_job_seconds", "How long the worker has kept a job waiting.", async () =>
    ageOf((await db.job.aggregate({ _min: { runAt: true }, where: { failedAt: null } }))._min.runAt),
  );
  new Gauge({
    name: "afterimage_since_turn_seconds",
    help: "Time since a background loop last did its work.",
    labelNames: ["loop"],
    registers: [registry],
    collect() {
      for (const { name, sinceTurnMs } of listLoops(site)) this.set({ loop: name }, sinceTurnMs / SECOND);
    },
  });

  const server = createServer(async (_request, response) => {
    response.setHeader("Content-Type", registry.contentType).end(await registry.metrics());
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new SetupError(`Cannot listen at METRICS_PORT ${port}: ${messageOf(error)}.`);
  });
  return {
    timeRequest: (route, status, seconds) => requests.observe({ route, status }, seconds),
    stop: () => void server.close().closeAllConnections(),
  };
}
