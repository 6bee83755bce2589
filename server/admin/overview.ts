import { z } from "zod";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { isRegistrationOpen } from "@/server/accounts/registration";
import { audit } from "@/server/platform/audit";
import { isLoopback } from "@/server/platform/config";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { describeMailSetUp } from "./mail-queue";
import { listOpenReports, reportView } from "./reports";

const SHOWN = 50;

export const overview = z.object({
  checklist: z.array(z.object({ title: z.string(), isDone: z.boolean(), text: z.string() })),
  isRegistrationOpen: z.boolean(),
  counts: z.object({ accounts: z.int(), playing: z.int() }),
  brokenMatches: z.array(z.string()),
  reports: z.array(reportView),
});
export type Overview = z.infer<typeof overview>;

async function checkSetUp(site: Site, t: Translator): Promise<Overview["checklist"]> {
  const { url, config } = site;
  const isPublic = !isLoopback(new URL(url).hostname);
  const isSecure = url.startsWith("https:");
  const publicText = isSecure
    ? t("site-admin:checklist.address.secure", { url })
    : t("site-admin:checklist.address.plain", { url });
  return [
    {
      title: t("site-admin:checklist.address.title"),
      isDone: isPublic && isSecure,
      text: isPublic ? publicText : t("site-admin:checklist.address.local", { url }),
    },
    { title: t("site-admin:checklist.mail.title"), ...(await describeMailSetUp(site, t)) },
    {
      title: t("site-admin:checklist.database.title"),
      isDone: !!config.databaseUrl,
      text: config.databaseUrl
        ? t("site-admin:checklist.database.server")
        : t("site-admin:checklist.database.embedded"),
    },
  ];
}

export async function describeSite(site: Site, t: Translator): Promise<Overview> {
  const { db } = site;
  const broken = await db.match.findMany({ where: { brokenAt: { not: null } }, select: { id: true }, take: SHOWN });
  return {
    checklist: await checkSetUp(site, t),
    isRegistrationOpen: await isRegistrationOpen(db),
    counts: {
      accounts: await db.user.count({ where: { isGuest: false } }),
      playing: await db.match.count({ where: { status: "playing", dueAt: { not: null } } }),
    },
    brokenMatches: broken.map(({ id }) => id),
    reports: await listOpenReports(db),
  };
}

export async function setRegistration(site: Site, admin: Caller, isOpen: boolean): Promise<void> {
  await transact(site, async (tx) => {
    await tx.siteState.updateMany({ data: { isRegistrationOpen: isOpen } });
    await audit(site, tx, admin, isOpen ? message("audit:openedRegistration") : message("audit:closedRegistration"));
  });
}
