import type { Endpoint } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";

/** Returns the events that this job is to post. Any other is told to that address by the job that asked first. */
export async function claimEvents(
  { db, now }: Site,
  jobId: string,
  { urlHash }: Endpoint,
  events: readonly string[],
): Promise<string[]> {
  if (events.length === 0) return [];
  const data = events.toSorted().map((event) => ({ urlHash, event, jobId, at: now() }));
  await db.postedEvent.createMany({ data, skipDuplicates: true });
  const claimed = await db.postedEvent.findMany({ where: { urlHash, event: { in: [...events] }, jobId } });
  return claimed.map(({ event }) => event);
}
