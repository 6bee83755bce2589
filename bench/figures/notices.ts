import { setTimeout as sleep } from "node:timers/promises";
import { noticeJob } from "@/server/matches/store/notice";
import { enqueue } from "@/server/platform/jobs/queue";
import { startMailServer } from "@/test/support/smtp";
import { format, makeMany } from "../harness/numbers";
import type { Figure } from "../harness/report";
import { cpuTime } from "../harness/usage";
import { call, startMatch } from "../turns/correspondence";
import { startInstances } from "../turns/instances";
import { startPushService } from "../turns/push-service";
import type { Bench, Findings } from "./bench";

/** Each has a player of its own to tell, since one reader's turns would be merged. */
const MATCHES = 300;
const POLL_MS = 5;

async function measureChannel({ postgres, measureMs, profiling }: Bench, channel: "push" | "email"): Promise<Figure> {
  const service = await startPushService();
  const mail = await startMailServer();
  // The notices that the matches queue themselves do not come due.
  const settings = { OUTBOUND_ALLOW: service.host, SMTP_URL: mail.url, TURN_EMAIL_DELAY_SECONDS: "3600" };
  const instances = await startInstances(postgres, 1, settings, profiling);
  const { site } = instances;
  const { pid } = instances.next();
  let pushes = 0;
  const delivered = (): number => pushes + mail.messages.length;

  const notices = await makeMany(MATCHES, async (lane) => {
    const pair = await Promise.all([instances.addVisitor(`Host${lane}`), instances.addVisitor(`Friend${lane}`)]);
    const data = { wantsMail: channel === "email", mailPreferences: { kinds: { start: "never" } } };
    await site.db.user.updateMany({ where: { id: { in: pair.map(({ id }) => id) } }, data });
    const { id: matchId, first, revision } = await startMatch(instances, pair);
    const subscription = service.subscribe(() => pushes++);
    if (channel === "push") await call(instances, first, "notify.addPush", subscription);
    return { type: "turn", matchId, userId: first.id, revision } as const;
  });

  /** Timed from the first delivery, since the worker looks for another process's jobs only once a second. */
  async function drain(): Promise<number> {
    const before = delivered();
    const jobs = notices.map((notice) => noticeJob(notice, site.now()));
    await enqueue(site, site.db, jobs);
    while (delivered() === before) await sleep(POLL_MS);
    const start = performance.now();
    while (delivered() < before + MATCHES) await sleep(POLL_MS);
    return performance.now() - start;
  }

  await drain();
  const cpuBefore = [cpuTime(pid), cpuTime(postgres.pid)] as const;
  let elapsedMs = 0;
  let count = 0;
  for (; elapsedMs < measureMs; count += MATCHES) elapsedMs += await drain();
  const serverMs = (cpuTime(pid) - cpuBefore[0]) / count;
  const postgresMs = (cpuTime(postgres.pid) - cpuBefore[1]) / count;
  await instances.stop();
  await mail.close();
  service.close();
  return {
    name: `Turn notices a second, by ${channel}`,
    ours: format((1000 * count) / elapsedMs),
    reference: `CPU for one: ${format(serverMs, 1)} ms, Postgres ${format(postgresMs, 1)} ms`,
  };
}

export const measureNotices = async (bench: Bench): Promise<Findings> => ({
  figures: [await measureChannel(bench, "push"), await measureChannel(bench, "email")],
});
