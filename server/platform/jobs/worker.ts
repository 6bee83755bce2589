import { setTimeout as sleep } from "node:timers/promises";
import { watchLoop } from "../liveness";
import type { Site } from "../site";
import { SECOND } from "../time";
import { claimDue } from "./claim";
import { JobBlocked } from "./failures";
import type { ClaimedJob, JobHandler } from "./kind";
import { QUERY_PATIENCE, runJob, withTimeLimit } from "./run-job";

const POLL = SECOND;
/** Jobs that are queued or end within this share one claim, unless a lane has a backlog. */
const GATHER_MS = 25;
const STOP_GRACE = 3 * SECOND;
const PUT_BACK_GRACE = SECOND;

interface Run {
  readonly handler: JobHandler;
  readonly abort: AbortController;
  readonly ended: Promise<void>;
}

/** Runs jobs of the handlers' kinds. Any other kind is left for the release that knows it. */
export function startWorker(site: Site, handlers: readonly JobHandler[]): { stop(): Promise<void> } {
  const runs = new Map<string, Run>();
  const report = (err: unknown): void => site.log.error({ err }, "The job queue cannot reach the database");
  const watch = watchLoop(site, "worker");
  const unprepared = [...handlers];
  let claiming: Promise<void> | undefined;
  let wokenWhileClaiming = false;
  let gathering: NodeJS.Timeout | undefined;
  let hasBacklog = false;
  let stopped = false;

  function start(job: ClaimedJob): void {
    const handler = handlers.find(({ kind }) => kind.name === job.kind);
    if (!handler) return;
    const abort = new AbortController();
    const ended = runJob(site, handler, job, abort)
      .catch(report)
      .finally(() => {
        runs.delete(job.id);
        wake();
      });
    runs.set(job.id, { handler, abort, ended });
  }

  async function fill(): Promise<void> {
    for (const handler of unprepared.splice(0))
      await withTimeLimit(QUERY_PATIENCE, async () => handler.onStart?.(site));
    const busy = [...runs.values()];
    const lanes = handlers.map((handler) => ({
      kind: handler.kind,
      freeSlots: handler.kind.concurrency - busy.filter((run) => run.handler === handler).length,
    }));
    const claimed = await withTimeLimit(QUERY_PATIENCE, () => claimDue(site, lanes, [...runs.keys()]));
    hasBacklog = lanes.some(({ kind }) => claimed.filter((job) => job.kind === kind.name).length === kind.concurrency);
    for (const job of claimed) start(job);
    watch.turned();
  }

  function wake(): void {
    if (!stopped) gathering ??= setTimeout(claim, hasBacklog ? 0 : GATHER_MS);
  }

  function claim(): void {
    gathering = undefined;
    wokenWhileClaiming = claiming !== undefined;
    if (stopped || claiming) return;
    claiming = fill()
      .catch(report)
      .finally(() => {
        claiming = undefined;
        if (wokenWhileClaiming) wake();
      });
  }

  async function waitForRuns(limitMs: number): Promise<void> {
    const allEnded = Promise.resolve(claiming).then(() => Promise.all([...runs.values()].map(({ ended }) => ended)));
    await Promise.race([allEnded, sleep(limitMs, undefined, { ref: false })]);
  }

  const poll = setInterval(wake, POLL);
  site.signals.on("jobsQueued", wake);
  wake();

  return {
    async stop(): Promise<void> {
      stopped = true;
      watch.stop();
      clearInterval(poll);
      clearTimeout(gathering);
      site.signals.off("jobsQueued", wake);
      await waitForRuns(STOP_GRACE);
      for (const { abort } of runs.values()) abort.abort(new JobBlocked("The site was stopped.", 0));
      await waitForRuns(PUT_BACK_GRACE);
    },
  };
}
