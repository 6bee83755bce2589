import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { deliver } from "@/server/notifications/channels/email/deliver";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { messageOf, Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";

const SHOWN = 100;

export const mailQueue = z.object({
  total: z.int(),
  /** Failures first. A queued email has no words yet, so there is no body to show. */
  items: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      to: z.string().nullable(),
      runAt: z.string(),
      attempts: z.int(),
      lastError: z.string().nullable(),
      isGivenUp: z.boolean(),
    }),
  ),
});
export type MailQueue = z.infer<typeof mailQueue>;

export async function listMailQueue(db: Db): Promise<MailQueue> {
  const rows = await db.$queryRaw<(Omit<MailQueue["items"][number], "runAt"> & { runAt: Date })[]>`
    SELECT j.id, payload->>'type' AS type, coalesce(payload->>'email', u.name, i.email) AS "to", "runAt", attempts,
      "lastError", "failedAt" IS NOT NULL AS "isGivenUp"
    FROM "Job" j LEFT JOIN "Invitation" i ON i.id = payload->>'invitationId'
      LEFT JOIN "User" u ON u.id = coalesce(j."userId", i."userId")
    WHERE kind <> 'lab' ORDER BY "lastError" IS NULL, "runAt" LIMIT ${SHOWN}`;
  const items = rows.map((row) => ({ ...row, runAt: row.runAt.toISOString() }));
  return { total: await db.job.count({ where: { kind: { not: "lab" } } }), items };
}

/** One failed email, or all of them. One that is being tried at this moment has no error, and is left alone. */
export async function retryMail(site: Site, admin: Caller, id: string | undefined): Promise<void> {
  await transact(site, async (tx) => {
    const { count } = await tx.job.updateMany({
      where: { id, kind: { not: "lab" }, lastError: { not: null } },
      data: { runAt: site.now(), failedAt: null, lastError: null, attempts: 0, refusals: 0 },
    });
    await audit(site, tx, admin, `Retried ${count} failed ${count === 1 ? "email" : "emails"}.`);
  });
  site.signals.emit("jobsQueued");
}

/** Past the queue, so that the admin hears the mail server's own answer. */
export async function sendTestMail(site: Site, admin: Caller): Promise<void> {
  const to = admin.email ?? admin.unverifiedEmail ?? "";
  await audit(site, site.db, admin, "Sent a test email.");
  const letter = {
    to,
    subject: "A test from Afterimage",
    paragraphs: ["Email from your site arrives."],
    action: { label: "Open the site", url: `${site.url}/` },
  };
  try {
    await deliver(site, newId(), letter);
  } catch (error) {
    throw new Refusal("CONFLICT", `The mail server did not take it: ${messageOf(error)}`);
  }
}
