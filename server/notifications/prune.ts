import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { MATCH_AUDIENCE } from "./match-channels";

/** Longer than a notice can wait for a digest and be retried. */
const AFTER_THE_EVENT = 7 * DAY;
const GONE_KEPT = 30 * DAY;

export async function pruneChannels({ db, now }: Site): Promise<void> {
  const longAgo = after(now(), -AFTER_THE_EVENT);
  await deleteInBatches((limit) => db.postedEvent.deleteMany({ where: { at: { lt: longAgo } }, limit }));
  await deleteInBatches((limit) =>
    db.endpoint.deleteMany({ where: { goneAt: { lt: after(now(), -GONE_KEPT) } }, limit }),
  );
  await db.$executeRaw`DELETE FROM "Presence" WHERE "expiresAt" < now()`;
  // A seat's `listedAt` is the moment at which its match ended.
  await db.$executeRaw`
    DELETE FROM "Endpoint" WHERE starts_with(audience, ${MATCH_AUDIENCE}) AND NOT EXISTS (
      SELECT FROM "Seat" WHERE "matchId" = split_part(audience, ':', 2)
        AND (status IN ('open', 'playing') OR "listedAt" > ${longAgo.toISOString()}::timestamptz))`;
}
