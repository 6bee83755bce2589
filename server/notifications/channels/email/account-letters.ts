import { english } from "@/messages/languages";
import { issueLink, LINK_LIFETIMES } from "@/server/accounts/links";
import { findClaimants, findMailAddress, findOwner } from "@/server/accounts/users";
import type { LinkPurpose } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
import type { MailOf } from "./kinds";
import type { Letter } from "./letter";

const smallPrint = (purpose: LinkPurpose): string =>
  `The link works once, for ${english(describeDuration(LINK_LIFETIMES[purpose]))}. If you did not ask for it, ignore this email.`;

export async function writeVerification(site: Site, mail: MailOf<"verify">): Promise<Letter | null> {
  const { userId, email, destination } = mail;
  const user = await site.db.user.findUnique({ where: { id: userId } });
  if (user?.unverifiedEmail !== email) return null;
  const owner = await findOwner(site.db, email);
  if (owner) {
    return {
      to: email,
      subject: "You already have an Afterimage account",
      paragraphs: [
        `Somebody gave this address for an account called ${user.name}, but it belongs to your account ${owner.name}.`,
        `If that was you, sign in as ${owner.name}. If not, there is nothing to do: that account gets none of your email or invitations.`,
      ],
      action: { label: "Sign in", url: `${site.url}/sign-in?next=${encodeURIComponent(destination)}` },
    };
  }
  const token = await issueLink(site.db, site.now(), "verify", { userId, email, destination });
  return {
    to: email,
    subject: "Confirm your email address",
    paragraphs: [
      `${user.email ? "Hello" : "Welcome to Afterimage"}, ${user.name}. Confirm that this address is yours, so that friends can invite you by it.`,
    ],
    action: { label: "Confirm my address", url: `${site.url}/verify/${token}` },
    smallPrint: smallPrint("verify"),
  };
}

export async function writeSignIn(site: Site, { email, destination }: MailOf<"signIn">): Promise<Letter> {
  const token = await issueLink(site.db, site.now(), "signIn", { email, destination });
  return {
    to: email,
    subject: "Your link to sign in to Afterimage",
    paragraphs: ["Here is the link that you asked for. If you are new, you will choose a name next."],
    action: { label: "Sign in", url: `${site.url}/sign-in/${token}` },
    smallPrint: smallPrint("signIn"),
  };
}

export async function writeReset(site: Site, { email, destination }: MailOf<"reset">): Promise<Letter | null> {
  const user = (await findOwner(site.db, email)) ?? (await findClaimants(site.db, email, 1))[0];
  if (!user) return null;
  const token = await issueLink(site.db, site.now(), "reset", { userId: user.id, email, destination });
  return {
    to: email,
    subject: "Reset your Afterimage password",
    paragraphs: [`Choose a new password for ${user.name}. That signs the account out everywhere else.`],
    action: { label: "Choose a password", url: `${site.url}/reset-password/${token}` },
    smallPrint: smallPrint("reset"),
  };
}

export const writeAddressChanged = (site: Site, { email, name }: MailOf<"addressChanged">): Letter => ({
  to: email,
  subject: "Your Afterimage address has changed",
  paragraphs: [`The account ${name} now has another address. If that was not your doing, tell the site's admin.`],
  action: { label: "Open Afterimage", url: `${site.url}/` },
});

export async function writeBroken(site: Site, { matchId, userId }: MailOf<"broken">): Promise<Letter | null> {
  const admin = await site.db.user.findFirst({ where: { id: userId, isAdmin: true } });
  const to = admin && (await findMailAddress(site.db, admin));
  if (!to) return null;
  return {
    to,
    subject: "A match on Afterimage is broken",
    paragraphs: [
      `The match ${matchId} cannot be loaded or played on. No other match is affected. The site's log has the cause.`,
    ],
    action: { label: "See it among the admin pages", url: `${site.url}/admin` },
  };
}
