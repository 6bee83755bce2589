import type { Translator } from "@/messages/translator";
import type { AccountMail } from "@/server/accounts/account-mail";
import { addCode } from "@/server/accounts/email-codes";
import { LINK_LIFETIMES } from "@/server/accounts/links";
import { findAddressHolder } from "@/server/accounts/opt-out";
import { findOwner } from "@/server/accounts/users";
import type { LinkPurpose, User } from "@/server/platform/db/generated/client";
import type { RunningJob } from "@/server/platform/jobs/kind";
import type { Site } from "@/server/platform/site";
import { after, describeDuration, HOUR } from "@/server/platform/time";
import { wordsFor } from "../../reader";
import type { Letter } from "./letter";
import { type IssueLink, sendLetter } from "./send-letter";

/** After this nobody is waiting for a link to sign in or to reset a password, and a late one would only alarm them. */
const REQUEST_LIFETIME = HOUR;

type MailOf<Type extends AccountMail["type"]> = Extract<AccountMail, { type: Type }>;
type Content = Omit<Letter, "t" | "to">;

interface Writing {
  readonly site: Site;
  readonly t: Translator;
  readonly issueLink: IssueLink;
}

const smallPrint = (t: Translator, purpose: LinkPurpose): string =>
  t("emails:linkSmallPrint", { lifetime: describeDuration(LINK_LIFETIMES[purpose]) });

async function writeVerification({ site, t, issueLink }: Writing, mail: MailOf<"verify">): Promise<Content | null> {
  const { userId, email, destination } = mail;
  const user = await site.db.user.findUnique({ where: { id: userId } });
  if (user?.unverifiedEmail !== email) return null;
  const { name } = user;
  const owner = await findOwner(site.db, email);
  if (owner) {
    return {
      subject: t("emails:taken.subject"),
      paragraphs: [
        t("emails:taken.body", { name, owner: owner.name }),
        t("emails:taken.advice", { owner: owner.name }),
      ],
      action: { label: t("emails:signIn.action"), url: `${site.url}/sign-in?next=${encodeURIComponent(destination)}` },
    };
  }
  const token = await issueLink("verify", { userId, email, destination });
  return {
    subject: t("emails:verify.subject"),
    paragraphs: [user.email ? t("emails:verify.bodyChange", { name }) : t("emails:verify.bodyNew", { name })],
    action: { label: t("emails:verify.action"), url: `${site.url}/verify/${token}` },
    code: { help: t("emails:verify.code"), text: await addCode(site, token) },
    smallPrint: smallPrint(t, "verify"),
  };
}

async function writeSignIn(
  { site, t, issueLink }: Writing,
  { email, destination }: MailOf<"signIn">,
): Promise<Content> {
  const token = await issueLink("signIn", { email, destination });
  return {
    subject: t("emails:signIn.subject"),
    paragraphs: [t("emails:signIn.body")],
    action: { label: t("emails:signIn.action"), url: `${site.url}/sign-in/${token}` },
    code: { help: t("emails:typeCode"), text: await addCode(site, token) },
    smallPrint: smallPrint(t, "signIn"),
  };
}

async function writeReset({ site, t, issueLink }: Writing, mail: MailOf<"reset">, user: User): Promise<Content> {
  const token = await issueLink("reset", { userId: user.id, email: mail.email, destination: mail.destination });
  return {
    subject: t("emails:reset.subject"),
    paragraphs: [t("emails:reset.body", { name: user.name })],
    action: { label: t("emails:reset.action"), url: `${site.url}/reset-password/${token}` },
    code: { help: t("emails:typeCode"), text: await addCode(site, token) },
    smallPrint: smallPrint(t, "reset"),
  };
}

async function writeProof(
  { site, t, issueLink }: Writing,
  { userId, email }: MailOf<"proof">,
): Promise<Content | null> {
  const user = await site.db.user.findUnique({ where: { id: userId } });
  if (!user || (user.email ?? user.unverifiedEmail) !== email) return null;
  const token = await issueLink("proof", { userId, email });
  return {
    subject: t("emails:proof.subject"),
    paragraphs: [t("emails:proof.body", { name: user.name })],
    action: { label: t("emails:proof.action"), url: `${site.url}/account` },
    code: { help: t("emails:proof.code"), text: await addCode(site, token) },
    smallPrint: t("emails:proof.smallPrint", { lifetime: describeDuration(LINK_LIFETIMES.proof) }),
  };
}

const writeAddressChanged = ({ site, t }: Writing, { name }: MailOf<"addressChanged">): Content => ({
  subject: t("emails:addressChanged.subject"),
  paragraphs: [t("emails:addressChanged.body", { name })],
  action: { label: t("emails:addressChanged.action"), url: `${site.url}/` },
});

const writeAdded = ({ site, t }: Writing, { name }: MailOf<"added">): Content => ({
  subject: t("emails:added.subject"),
  paragraphs: [t("emails:added.body", { name })],
  action: { label: t("emails:signIn.action"), url: `${site.url}/sign-in` },
});

async function write(writing: Writing, mail: AccountMail, holder: User | null): Promise<Content | null> {
  switch (mail.type) {
    case "verify":
      return writeVerification(writing, mail);
    case "signIn":
      return writeSignIn(writing, mail);
    case "reset":
      return holder && writeReset(writing, mail, holder);
    case "proof":
      return writeProof(writing, mail);
    case "addressChanged":
      return writeAddressChanged(writing, mail);
    case "added":
      return holder && writeAdded(writing, mail);
  }
}

/** These go whatever the reader has chosen for news of matches. */
export async function sendAccountMail(site: Site, job: RunningJob<AccountMail>): Promise<void> {
  const mail = job.payload;
  if (["signIn", "reset", "proof"].includes(mail.type) && after(job.dueSince, REQUEST_LIFETIME) < site.now()) {
    return site.log.warn({ job: job.id, type: mail.type }, "An email was dropped, since it could not be sent in time");
  }
  const holder = await findAddressHolder(site.db, mail.email);
  const reader = "userId" in mail ? await site.db.user.findUnique({ where: { id: mail.userId } }) : holder;
  const t = wordsFor(reader, "locale" in mail ? mail.locale : undefined);
  await sendLetter(site, job, async (issueLink) => {
    const content = await write({ site, t, issueLink }, mail, holder);
    return content && { ...content, t, to: mail.email };
  });
}
