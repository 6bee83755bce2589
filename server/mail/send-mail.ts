import type { ClaimedJob } from "../jobs/worker";
import { type Charge, withinLimits } from "../limits";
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
  const charges: Charge[] = letter.rationed ? [["matchMailToUnverified", letter.to]] : [];
  await withinLimits(site.limits, charges, () => deliver(site, job.id, letter));
}
