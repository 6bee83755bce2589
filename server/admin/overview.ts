import { z } from "zod";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { isRegistrationOpen } from "@/server/accounts/registration";
import { audit } from "@/server/platform/audit";
import { isLoopback } from "@/server/platform/config";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { describeMailSetUp } from "./mail-queue";

const SHOWN = 50;

export const overview = z.object({
  checklist: z.array(z.object({ title: z.string(), isDone: z.boolean(), text: z.string() })),
  isRegistrationOpen: z.boolean(),
  counts: z.object({ accounts: z.int(), playing: z.int() }),
  brokenMatches: z.array(z.string()),
  reports: z.array(
    z.object({
      id: z.string(),
      by: z.string().nullable(),
      about: z.string(),
      aboutId: z.string(),
      reason: z.string(),
      quotes: z.array(z.string()),
      createdAt: z.string(),
    }),
  ),
});
export type Overview = z.infer<typeof overview>;

async function checklist(site: Site, t: Translator): Promise<Overview["checklist"]> {
  const { url, config } = site;
  const isPublic = !isLoopback(new URL(url).hostname);
  return [
    {
      title: "Public address",
      isDone: isPublic && url.startsWith("https:"),
      text: isPublic
        ? `Links say ${url}. Beyond a home network it should be https.`
        : `Links say ${url}, which opens only on this computer. Set APP_URL.`,
    },
    {
      title: "Mail",
      ...(await describeMailSetUp(site, t)),
    },
    {
      title: "Database",
      isDone: !!config.databaseUrl,
      text: config.databaseUrl
        ? "A Postgres server."
        : "The embedded one, which is enough for friends. For more, or for several instances, set DATABASE_URL.",
    },
  ];
}

export async function describeSite(site: Site, t: Translator): Promise<Overview> {
  const { db } = site;
  const name = { select: { name: true } } as const;
  const broken = await db.match.findMany({ where: { brokenAt: { not: null } }, select: { id: true }, take: SHOWN });
  const reports = await db.report.findMany({
    where: { closedAt: null },
    include: { reporter: name, reported: name },
    orderBy: { createdAt: "asc" },
    take: SHOWN,
  });
  return {
    checklist: await checklist(site, t),
    isRegistrationOpen: await isRegistrationOpen(db),
    counts: {
      accounts: await db.user.count({ where: { isGuest: false } }),
      playing: await db.match.count({ where: { status: "playing", dueAt: { not: null } } }),
    },
    brokenMatches: broken.map(({ id }) => id),
    reports: reports.map((report) => ({
      ...report,
      by: report.reporter?.name ?? null,
      about: report.reported?.name ?? report.reportedName,
      aboutId: report.reportedId ?? "",
      createdAt: report.createdAt.toISOString(),
    })),
  };
}

export async function setRegistration(site: Site, admin: Caller, isOpen: boolean): Promise<void> {
  await transact(site, async (tx) => {
    await tx.siteState.updateMany({ data: { isRegistrationOpen: isOpen } });
    await audit(site, tx, admin, `${isOpen ? "Opened" : "Closed"} registration.`);
  });
}

export async function closeReport(site: Site, admin: Caller, id: string): Promise<void> {
  await transact(site, async (tx) => {
    const report = await tx.report.findFirst({ where: { id, closedAt: null }, include: { reported: true } });
    if (!report) throw new Refusal("NOT_FOUND", "There is no such open report.");
    await tx.report.update({ where: { id }, data: { closedAt: site.now() } });
    await audit(site, tx, admin, `Closed a report about ${report.reported?.name ?? report.reportedName}.`);
  });
}
