import { SMTP_JOB } from "@/server/accounts/account-mail";
import { issueLink } from "@/server/accounts/links";
import type { LinkPurpose } from "@/server/platform/db/generated/client";
import { messageOf } from "@/server/platform/errors";
import { JobBlocked, JobRefused } from "@/server/platform/jobs/failures";
import type { RunningJob } from "@/server/platform/jobs/kind";
import { clearFault, recordFault } from "@/server/platform/jobs/service-faults";
import type { Site } from "@/server/platform/site";
import { after, DAY, MINUTE, SECOND } from "@/server/platform/time";
import { hashToken } from "@/server/platform/tokens";
import { deliver } from "./deliver";
import type { Letter } from "./letter";
import { causeOf, isSiteCause, mayHaveArrived, type SiteCause } from "./smtp-failures";

export type IssueLink = (purpose: LinkPurpose, details: Parameters<typeof issueLink>[3]) => Promise<string>;

/** A refusal by policy pauses nothing: it may be about one address, which must not be able to stop everybody's mail. */
const LONGEST_PAUSES: Readonly<Record<SiteCause, number | undefined>> = {
  unreachable: 2 * MINUTE,
  tls: 15 * MINUTE,
  signIn: 15 * MINUTE,
  sender: 15 * MINUTE,
  quota: 15 * MINUTE,
  policy: undefined,
};
const POLICY_PATIENCE = 30 * DAY;

/** Notes a fault of the site's own, and returns the error that tells the queue when to try again. */
async function handleFailure(site: Site, job: RunningJob<unknown>, error: unknown): Promise<Error> {
  const cause = causeOf(error);
  const detail = messageOf(error);
  if (cause === "later") return new Error(detail);
  if (!isSiteCause(cause)) return new JobRefused(detail, { isFinal: cause === "noSuchAddress" });
  const longestPauseMs = LONGEST_PAUSES[cause];
  await recordFault(site, SMTP_JOB.service, { cause, detail, longestPauseMs });
  // The site's pause does the waiting, and the email goes as soon as that is over.
  if (longestPauseMs) return new JobBlocked(detail, SECOND);
  const isHopeless = after(job.dueSince, POLICY_PATIENCE) <= site.now();
  return isHopeless ? new JobRefused(detail, { isFinal: true }) : new JobBlocked(detail);
}

/** Links are made for each attempt, since no token is ever stored, and are withdrawn if the email did not leave. */
export async function sendLetter(
  site: Site,
  job: RunningJob<unknown>,
  write: (issue: IssueLink) => Promise<Letter | null>,
): Promise<void> {
  const tokens: string[] = [];
  const letter = await write(async (purpose, details) => {
    const token = await issueLink(site.db, site.now(), purpose, details);
    tokens.push(token);
    return token;
  });
  if (!letter) return;
  try {
    await deliver(site, job.id, letter, job.signal);
  } catch (error) {
    job.signal.throwIfAborted();
    if (tokens.length > 0 && !mayHaveArrived(error)) {
      await site.db.link.deleteMany({ where: { tokenHash: { in: tokens.map(hashToken) } } });
    }
    throw site.config.smtpUrl ? await handleFailure(site, job, error) : error;
  }
  if (!job.followsFault) return;
  // The email has gone, so a failure here must not send it again.
  await clearFault(site, SMTP_JOB.service).catch((err: unknown) => site.log.warn({ err }, "Could not clear a fault"));
}
