import { z } from "zod";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { SMTP_JOB } from "@/server/accounts/account-mail";
import type { Caller } from "@/server/accounts/authenticate";
import { displayAddress } from "@/server/accounts/identity";
import { noticeKind } from "@/server/matches/store/notice";
import { deliver } from "@/server/notifications/channels/email/deliver";
import { resumeMail, SMTP_KINDS } from "@/server/notifications/channels/email/email-channel";
import { causeOf, isSiteCause, SITE_CAUSES } from "@/server/notifications/channels/email/smtp-failures";
import { wordsFor } from "@/server/notifications/reader";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { transact } from "@/server/platform/db/transaction";
import { messageOf, Refusal } from "@/server/platform/errors";
import { UNTRIED } from "@/server/platform/jobs/queue";
import { clearFault, endPause, findFault, recordFault } from "@/server/platform/jobs/service-faults";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";

const SHOWN = 100;
/** The admin is waiting, so a test is not given the minutes that a queued email is. */
const TEST_PATIENCE = 20 * SECOND;
const KINDS = [noticeKind.name, ...SMTP_KINDS];

const queuedEmail = z.object({
  id: z.string(),
  type: z.string(),
  to: z.string().nullable(),
  runAt: z.string(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  isGivenUp: z.boolean(),
  isHeld: z.boolean(),
  isRunning: z.boolean(),
  /** It has been handed to the email channel, so it waits while the mail server is failing. */
  needsServer: z.boolean(),
});

const mailFault = z.object({
  cause: z.enum([...SITE_CAUSES, "test"]).catch("unreachable"),
  detail: z.string(),
  since: z.string(),
  pausedUntil: z.string().nullable(),
});

export const mailQueue = z.object({
  total: z.int(),
  /** Failures first. A queued email has no words yet, so there is no body to show. */
  items: z.array(queuedEmail),
  /** What is wrong with the site's own set-up, until an email gets through. */
  fault: mailFault.nullable(),
});
export type MailQueue = z.infer<typeof mailQueue>;

async function findMailFault(db: Db): Promise<MailQueue["fault"]> {
  const fault = await findFault(db, SMTP_JOB.service);
  const times = { since: fault?.since.toISOString(), pausedUntil: fault?.pausedUntil?.toISOString() ?? null };
  return fault && mailFault.parse({ ...fault, ...times });
}

export async function listMailQueue(db: Db): Promise<MailQueue> {
  const query = Prisma.sql`
    SELECT j.id, CASE WHEN payload->'notices'->1 IS NULL THEN coalesce(about->>'type', '') ELSE 'merged' END AS type,
      coalesce(about->>'email', u.name, i.email) AS "to", "runAt", attempts, "lastError", "isHeld",
      "failedAt" IS NOT NULL AS "isGivenUp", claim IS NOT NULL AS "isRunning", kind <> ${noticeKind.name} AS "needsServer"
    FROM "Job" j CROSS JOIN LATERAL coalesce(payload->'notices'->0, payload) about
      LEFT JOIN "Invitation" i ON i.id = about->>'invitationId'
      LEFT JOIN "User" u ON u.id = coalesce(j."userId", i."userId")
    WHERE kind = ANY(${KINDS}::text[]) ORDER BY "lastError" IS NULL, "runAt" LIMIT ${SHOWN}`;
  const rows = await queryRows(db, queuedEmail.extend({ runAt: z.date() }), query);
  return {
    total: await db.job.count({ where: { kind: { in: KINDS } } }),
    items: rows.map((row) => ({ ...row, to: row.to && displayAddress(row.to), runAt: row.runAt.toISOString() })),
    fault: await findMailFault(db),
  };
}

/** The line about mail in the admin's checklist. */
export async function describeMailSetUp(
  { config, db }: Site,
  t: Translator,
): Promise<{ isDone: boolean; text: string }> {
  if (!config.smtpUrl) return { isDone: false, text: t("mail-queue:checklist.noServer") };
  const fault = await findMailFault(db);
  if (fault) return { isDone: false, text: t(`mail-queue:fault.${fault.cause}`) };
  const failing = await db.job.count({ where: { kind: { in: KINDS }, lastError: { not: null }, failedAt: null } });
  if (failing > 0) return { isDone: false, text: t("mail-queue:checklist.failing", { count: failing }) };
  const count = await db.job.count({ where: { kind: { in: KINDS }, failedAt: { not: null } } });
  return {
    isDone: true,
    text: count > 0 ? t("mail-queue:checklist.doneWithGivenUp", { count }) : t("mail-queue:checklist.done"),
  };
}

/** One failed email, or all of them. One that is being tried at this moment has no error, and is left alone. */
export function retryMail(site: Site, admin: Caller, id: string | undefined): Promise<void> {
  return transact(site, async (tx) => {
    const { count } = await tx.job.updateMany({
      where: { id, kind: { in: KINDS }, lastError: { not: null } },
      data: { ...UNTRIED, runAt: site.now() },
    });
    await endPause(site, tx, SMTP_JOB.service);
    await audit(site, tx, admin, message("mail-queue:audit.retried", { count }));
  });
}

/** Past the queue, so that the admin hears the mail server's own answer. If it goes, so does all that was waiting. */
export async function sendTestMail(site: Site, admin: Caller): Promise<void> {
  const t = wordsFor(admin);
  const letter = {
    t,
    to: admin.email ?? admin.unverifiedEmail ?? "",
    subject: t("emails:test.subject"),
    paragraphs: [t("emails:test.body")],
    action: { label: t("emails:test.action"), url: `${site.url}/` },
  };
  const signal = AbortSignal.timeout(TEST_PATIENCE);
  try {
    await deliver(site, newId(), letter, signal);
  } catch (error) {
    const cause = causeOf(error);
    const detail = signal.aborted ? "" : messageOf(error);
    await recordFault(site, SMTP_JOB.service, { cause: isSiteCause(cause) ? cause : "test", detail });
    await audit(site, site.db, admin, message("mail-queue:audit.testFailed"));
    const seconds = TEST_PATIENCE / SECOND;
    throw new Refusal(
      "CONFLICT",
      detail ? message("mail-queue:testFailed", { detail }) : message("mail-queue:testTimedOut", { seconds }),
    );
  }
  const outcome = site.config.smtpUrl ? message("mail-queue:audit.testSent") : message("mail-queue:audit.testSaved");
  await audit(site, site.db, admin, outcome);
  await clearFault(site, SMTP_JOB.service);
  await resumeMail(site, site.db);
}
