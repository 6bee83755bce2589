import { mailPreferences, releaseTime } from "@/server/accounts/mail-preferences";
import { findOwner } from "@/server/accounts/users";
import { examineMatch } from "@/server/matches/store/broken";
import { asJson } from "@/server/platform/db/json";
import type { ClaimedJob, JobEnd } from "@/server/platform/jobs/worker";
import { type Charge, withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { gatherMail, mergeLetters } from "./bundle";
import { deliver } from "./deliver";
import { type Mail, type QueuedMail, queuedMail } from "./kinds";
import type { Letter } from "./letter";
import { write } from "./write";

async function send(site: Site, job: ClaimedJob, letter: Letter | null | undefined): Promise<JobEnd> {
  if (!letter) return "done";
  // An unverified address may be a stranger's. Past the limit the job waits; it is not dropped.
  const charges: Charge[] = letter.rationed ? [["matchMailToUnverified", letter.to]] : [];
  await withinLimits(site.limits, charges, () => deliver(site, job.id, letter));
  return "done";
}

/** A broken match has no news, and must not hold up the news of others. */
async function writeIfSound(site: Site, mail: Mail): Promise<Letter | null> {
  try {
    return await write(site, mail);
  } catch (error) {
    if ("matchId" in mail && mail.type !== "broken" && (await examineMatch(site, mail.matchId)) === "broken")
      return null;
    throw error;
  }
}

async function sendTogether(site: Site, job: ClaimedJob, mails: readonly Mail[]): Promise<JobEnd> {
  const letters = (await Promise.all(mails.map((mail) => writeIfSound(site, mail)))).filter(
    (letter) => letter !== null,
  );
  return send(site, job, mergeLetters(site, letters));
}

async function hold(
  site: Site,
  { id, attempts }: ClaimedJob,
  mail: QueuedMail,
  userId: string,
  runAt: Date,
): Promise<JobEnd> {
  const data = { runAt, userId, attempts: 0, lastError: null, payload: asJson({ ...mail, wasHeld: true }) };
  await site.db.job.updateMany({ where: { id, attempts }, data });
  return "kept";
}

/** Sends an email now, holds it for a digest or the end of quiet hours, or leaves it out, as its reader has chosen. */
export async function sendMail(site: Site, job: ClaimedJob): Promise<JobEnd> {
  const mail = queuedMail.parse(job.payload);
  if (mail.bundled) return sendTogether(site, job, mail.bundled);
  const letter = await writeIfSound(site, mail);
  if (!letter?.kind) return send(site, job, letter);
  const reader =
    "userId" in mail
      ? await site.db.user.findUnique({ where: { id: mail.userId } })
      : await findOwner(site.db, letter.to);
  if (!reader) return send(site, job, letter);

  const preferences = mailPreferences.parse(reader.mailPreferences);
  if (preferences.kinds[letter.kind] === "never") return "done";
  const now = site.now();
  const release = mail.wasHeld ? now : releaseTime(preferences, letter.kind, now);
  if (release > now && !(letter.notAfter && release > letter.notAfter))
    return hold(site, job, mail, reader.id, release);
  if (!mail.wasHeld && mail.type !== "turn") return send(site, job, letter);
  return sendTogether(site, job, await gatherMail(site, job, mail, reader.id));
}
