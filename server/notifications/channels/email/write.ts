import type { Site } from "@/server/platform/site";
import { writeAddressChanged, writeBroken, writeReset, writeSignIn, writeVerification } from "./account-letters";
import { writeDeclined, writeInvitation } from "./invitation-letters";
import type { Mail } from "./kinds";
import type { Letter } from "./letter";
import { writeReminder, writeResult, writeStart, writeTurn } from "./match-letters";

/** Null when its news is no longer true, so that an outage is not followed by a flood. */
export async function write(site: Site, mail: Mail): Promise<Letter | null> {
  switch (mail.type) {
    case "verify":
      return writeVerification(site, mail);
    case "signIn":
      return writeSignIn(site, mail);
    case "reset":
      return writeReset(site, mail);
    case "addressChanged":
      return writeAddressChanged(site, mail);
    case "broken":
      return writeBroken(site, mail);
    case "invitation":
      return writeInvitation(site, mail);
    case "declined":
      return writeDeclined(site, mail);
    case "start":
      return writeStart(site, mail);
    case "turn":
      return writeTurn(site, mail);
    case "reminder":
      return writeReminder(site, mail);
    case "result":
      return writeResult(site, mail);
  }
}
