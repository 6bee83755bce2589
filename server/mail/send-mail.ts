import type { ClaimedJob } from "../jobs/worker";
import type { Site } from "../site";
import { writeReset, writeSignIn, writeVerification } from "./account-letters";
import { deliver } from "./deliver";
import { type Mail, mailSchema } from "./kinds";
import type { Letter } from "./letter";
import { writeDeclined, writeInvitation, writeResult, writeStart, writeTurn } from "./match-letters";

function write(site: Site, mail: Mail): Promise<Letter | null> {
  switch (mail.type) {
    case "verify":
      return writeVerification(site, mail);
    case "signIn":
      return writeSignIn(site, mail);
    case "reset":
      return writeReset(site, mail);
    case "invitation":
      return writeInvitation(site, mail);
    case "declined":
      return writeDeclined(site, mail);
    case "start":
      return writeStart(site, mail);
    case "turn":
      return writeTurn(site, mail);
    case "result":
      return writeResult(site, mail);
  }
}

export async function sendMail(site: Site, job: ClaimedJob): Promise<void> {
  const letter = await write(site, mailSchema.parse(job.payload));
  if (!letter) return;
  // An unverified address may be a stranger's. Past the limit the job waits; it is not dropped.
  if (letter.rationed) await site.limits.spend("matchMailToUnverified", letter.to);
  try {
    await deliver(site, job.id, letter);
  } catch (error) {
    // An outage must not use up the allowance, or it would hold the email back for another day.
    if (letter.rationed) await site.limits.refund("matchMailToUnverified", letter.to);
    throw error;
  }
}
