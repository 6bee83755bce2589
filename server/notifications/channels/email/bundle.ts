import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { CLAIM_MS } from "@/server/platform/jobs/claim";
import type { ClaimedJob } from "@/server/platform/jobs/kind";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { type Mail, type QueuedMail, queuedMail } from "./kinds";
import type { Letter } from "./letter";

/**
 * Folds the reader's other waiting emails into this job: their turns with a turn, or all that was held back with one
 * that was. It is one transaction, so none is lost or sent twice. Empty if another job has folded this one in.
 */
export function gatherMail(site: Site, job: ClaimedJob, mail: QueuedMail, userId: string): Promise<Mail[]> {
  return transact(site, async (tx) => {
    const rows = await tx.$queryRaw<{ id: string; payload: unknown; runAt: Date }[]>`
      SELECT id, payload, "runAt" FROM "Job" WHERE "userId" = ${userId} AND "failedAt" IS NULL ORDER BY id FOR UPDATE`;
    if (!rows.some(({ id }) => id === job.id)) return [];
    const folded = rows
      .map((row) => ({ ...row, mail: queuedMail.parse(row.payload) }))
      .filter(({ mail: other }) => !other.bundled && other.wasHeld === mail.wasHeld)
      // A job that is running shows the end of its claim as its time.
      .filter(
        (row) =>
          row.id === job.id || (mail.wasHeld ? row.runAt <= after(site.now(), CLAIM_MS) : row.mail.type === "turn"),
      );
    const bundled = folded.map((row) => row.mail);
    await tx.job.deleteMany({ where: { id: { in: folded.map(({ id }) => id), not: job.id } } });
    await tx.job.update({ where: { id: job.id }, data: { payload: asJson({ ...mail, bundled }) } });
    return bundled;
  });
}

export function mergeLetters(site: Site, letters: readonly Letter[]): Letter | undefined {
  const [first] = letters;
  if (!first || letters.length === 1) return first;
  const areTurns = letters.every(({ kind }) => kind === "turn");
  return {
    ...first,
    subject: areTurns
      ? `Your turn in ${letters.length} matches`
      : `${letters.length} things have happened in your matches`,
    paragraphs: [],
    links: letters.map(({ subject, action }) => ({ label: subject, url: action.url })),
    action: { label: "See all your matches", url: `${site.url}/` },
    smallPrint: undefined,
  };
}
