import { isDeepStrictEqual } from "node:util";
import { mailPreferences, readChosenPreferences } from "@/server/accounts/mail-preferences";
import type { QueuedNotice } from "@/server/matches/store/notice";
import type { ClaimedJob } from "@/server/platform/jobs/kind";
import { holdJob, releaseHeldJobs } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { findNews } from "./news/find-news";
import type { News } from "./news/news";
import { findReader, type Reader } from "./reader";
import { afterQuietHours, nextDigest } from "./timing";

export interface Reviewed {
  /** As it is to be stored from now on. */
  readonly notice: QueuedNotice;
  readonly news: News;
  readonly reader: Reader;
  /** Null if it may go now. */
  readonly heldUntil: Date | null;
}

/**
 * Is the notice still true, and does its reader want it now, later or never? Null means that it is not to be sent.
 * It is asked when a notice falls due and again before each attempt to send it, so only the present choices count.
 */
export async function reviewNotice(site: Site, notice: QueuedNotice): Promise<Reviewed | null> {
  const news = await findNews(site, notice);
  const reader = news && (await findReader(site, news.to));
  if (!news || !reader) return null;
  const ready = { notice, news, reader, heldUntil: null };
  if (!news.kind) return ready;
  const { preferences } = reader;
  const choice = preferences.kinds[news.kind];
  if (choice === "never") return null;

  const now = site.now();
  const hasHadDigest = notice.digestAt !== undefined && new Date(notice.digestAt) <= now;
  const digest = choice === "digest" && !hasHadDigest ? nextDigest(preferences, now) : null;
  const heldUntil = afterQuietHours(preferences, digest ?? now);
  if (heldUntil <= now || (news.notAfter && heldUntil > news.notAfter)) return ready;
  const digestAt = hasHadDigest ? notice.digestAt : digest?.toISOString();
  return { ...ready, notice: { ...notice, wasHeld: true, digestAt }, heldUntil };
}

/** Holds a job until the time that a review has found, or until its reader's choices change. */
export async function holdForReader<Payload>(
  site: Site,
  job: ClaimedJob<Payload>,
  payload: Payload,
  { reader, heldUntil }: Reviewed,
): Promise<void> {
  const userId = reader.key;
  await holdJob(site.db, job, { runAt: heldUntil ?? site.now(), payload, userId });
  // Choices that were saved during the review found no held job to release.
  const latest = mailPreferences.parse(await readChosenPreferences(site.db, userId));
  if (!isDeepStrictEqual(latest, reader.preferences)) await releaseHeldJobs(site, site.db, userId);
}
