import { mailPreferences, releaseTime } from "@/server/accounts/mail-preferences";
import { findOwner } from "@/server/accounts/users";
import { examineMatch } from "@/server/matches/store/broken";
import type { ClaimedJob } from "@/server/platform/jobs/kind";
import { holdJob } from "@/server/platform/jobs/queue";
import { type Charge, withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { gatherMail, mergeLetters } from "./bundle";
import { deliver } from "./deliver";
import { type Mail, queuedMail } from "./kinds";
import type { Letter } from "./letter";
import { write } from "./write";

async function send(site: Site, job: ClaimedJob, letter: Letter | null | undefined): Promise<void> {
  if (!letter) return;
  // An unverified address may be a stranger's. Past the limit the job waits; it is not dropped.
  const charges: Charge[] = letter.rationed ? [["matchMailToUnverified", letter.to]] : [];
  await withinLimits(site.limits, charges, () => deliver(site, job.id, letter));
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

async function sendTogether(site: Site, job: ClaimedJob, mails: readonly Mail[]): Promise<void> {
  const letters = (await Promise.all(mails.map((mail) => writeIfSound(site, mail)))).filter(
    (letter) => letter !== null,
  );
  return send(site, job, mergeLetters(site, letters));
}

/** Sends an email now, holds it for a digest or the end of quiet hours, or leaves it out, as its reader has chosen. */
export async function sendMail(site: Site, job: ClaimedJob): Promise<void> {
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
  if (preferences.kinds[letter.kind] === "never") return;
  const now = site.now();
  const release = mail.wasHeld ? now : releaseTime(preferences, letter.kind, now);
  if (release > now && !(letter.notAfter && release > letter.notAfter))
    return holdJob(site.db, job, { runAt: release, userId: reader.id, payload: { ...mail, wasHeld: true } });
  if (!mail.wasHeld && mail.type !== "turn") return send(site, job, letter);
  return sendTogether(site, job, await gatherMail(site, job, mail, reader.id));
}
