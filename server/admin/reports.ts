import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

const SHOWN = 50;

export const reportView = z.object({
  id: z.string(),
  by: z.string().nullable(),
  about: z.string(),
  /** Null once that account has been deleted. */
  aboutId: z.string().nullable(),
  isSuspended: z.boolean(),
  reason: z.string(),
  quotes: z.array(z.string()),
  /** The variant that it is about, if any. */
  variantId: z.string().nullable(),
  createdAt: z.string(),
});

/** The oldest come first. */
export async function listOpenReports(db: Db): Promise<z.infer<typeof reportView>[]> {
  const reports = await db.report.findMany({
    where: { closedAt: null },
    include: { reporter: { select: { name: true } }, reported: { select: { name: true, suspendedAt: true } } },
    orderBy: { createdAt: "asc" },
    take: SHOWN,
  });
  return reports.map(({ id, reporter, reported, reportedId, reportedName, reason, quotes, variantId, createdAt }) => ({
    id,
    by: reporter?.name ?? null,
    about: reported?.name ?? reportedName,
    aboutId: reportedId,
    isSuspended: Boolean(reported?.suspendedAt),
    reason,
    quotes,
    variantId,
    createdAt: createdAt.toISOString(),
  }));
}

export async function closeReport(site: Site, admin: Caller, id: string): Promise<void> {
  await transact(site, async (tx) => {
    const [report] = await tx.report.updateManyAndReturn({
      where: { id, closedAt: null },
      data: { closedAt: site.now() },
      include: { reported: true },
    });
    if (!report) throw new Refusal("NOT_FOUND", message("site-admin:reports.notOpen"));
    await audit(site, tx, admin, message("audit:closedReport", { name: report.reported?.name ?? report.reportedName }));
  });
}
