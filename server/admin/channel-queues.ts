import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { channelNoticeKind } from "@/server/matches/store/channel-notices";
import { pushChannel } from "@/server/notifications/channels/push/push-channel";
import { webhookChannel } from "@/server/notifications/channels/webhook/webhook-channel";
import { announcementKind } from "@/server/notifications/shared-channels";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { EndpointFormat } from "@/server/platform/db/generated/enums";
import { transact } from "@/server/platform/db/transaction";
import { UNTRIED, wakeWorker } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";

const SHOWN = 20;

export const queueName = z.enum(["push", "webhook", "shared"]);
type QueueName = z.infer<typeof queueName>;

const KINDS: Readonly<Record<QueueName, string[]>> = {
  push: [pushChannel.kind.name],
  webhook: [webhookChannel.kind.name],
  shared: [channelNoticeKind.name, announcementKind.name],
};

const queue = z.object({
  name: queueName,
  /** Those that have failed and will be tried again are among them. */
  waiting: z.int(),
  failing: z.int(),
  givenUp: z.int(),
  failures: z.array(
    z.object({
      id: z.string(),
      to: z.string().nullable(),
      error: z.string(),
      attempts: z.int(),
      runAt: z.string().nullable(),
    }),
  ),
});

const service = z.object({
  format: z.enum(EndpointFormat),
  /** Each is counted by its latest message. */
  working: z.int(),
  failing: z.int(),
  gone: z.int(),
});

export const channelQueues = z.object({ queues: z.array(queue), services: z.array(service) });
export type ChannelQueues = z.infer<typeof channelQueues>;

async function describeQueue(db: Db, name: QueueName): Promise<z.infer<typeof queue>> {
  const kind = { in: KINDS[name] };
  const { _count: counts } = await db.job.aggregate({
    where: { kind },
    _count: { _all: true, lastError: true, failedAt: true },
  });
  const failed = await db.job.findMany({
    where: { kind, lastError: { not: null } },
    orderBy: { runAt: "desc" },
    take: SHOWN,
  });
  const ids = failed.flatMap(({ userId }) => userId ?? []);
  const users = await db.user.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } });
  return {
    name,
    waiting: counts._all - counts.failedAt,
    failing: counts.lastError - counts.failedAt,
    givenUp: counts.failedAt,
    failures: failed.map(({ id, userId, lastError, attempts, runAt, failedAt }) => ({
      id,
      to: users.find((user) => user.id === userId)?.name ?? null,
      error: lastError ?? "",
      attempts,
      runAt: failedAt ? null : runAt.toISOString(),
    })),
  };
}

async function describeServices(db: Db): Promise<ChannelQueues["services"]> {
  const groups = await db.endpoint.groupBy({ by: ["format", "lastOutcome"], _count: { _all: true, goneAt: true } });
  return Object.values(EndpointFormat).map((format) => {
    const counts = { format, working: 0, failing: 0, gone: 0 };
    for (const { lastOutcome, _count } of groups.filter((group) => group.format === format)) {
      counts.gone += _count.goneAt;
      counts[lastOutcome === null || lastOutcome === "delivered" ? "working" : "failing"] +=
        _count._all - _count.goneAt;
    }
    return counts;
  });
}

export async function listChannelQueues(db: Db): Promise<ChannelQueues> {
  const queues = await Promise.all(queueName.options.map((name) => describeQueue(db, name)));
  return { queues, services: await describeServices(db) };
}

/** A pause that a service has asked for still holds. */
export function retryChannelQueue(site: Site, admin: Caller, name: QueueName): Promise<void> {
  return transact(site, async (tx) => {
    const { count } = await tx.job.updateMany({
      where: { kind: { in: KINDS[name] }, lastError: { not: null } },
      data: { ...UNTRIED, runAt: site.now() },
    });
    wakeWorker(site, tx);
    await audit(site, tx, admin, message("channel-queues:audit.retried", { count }));
  });
}
