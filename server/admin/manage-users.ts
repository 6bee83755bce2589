import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { accountSuspended } from "@/server/accounts/events";
import { nameKey } from "@/server/accounts/identity";
import { requireAnotherAdmin } from "@/server/accounts/last-admin";
import { endAllSessions } from "@/server/accounts/sessions";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

const SHOWN = 50;

export const userRow = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  verified: z.boolean(),
  isAdmin: z.boolean(),
  isSuspended: z.boolean(),
  createdAt: z.string(),
});
export type UserRow = z.infer<typeof userRow>;

/** By part of a name or address. With nothing to look for, the admins and the newest accounts. */
export async function findUsers(db: Db, search: string): Promise<UserRow[]> {
  const part = nameKey(search);
  const rows = await db.$queryRaw<(Omit<UserRow, "createdAt"> & { createdAt: Date })[]>`
    SELECT id, name, coalesce(email, "unverifiedEmail") AS email, email IS NOT NULL AS verified, "isAdmin",
      "suspendedAt" IS NOT NULL AS "isSuspended", "createdAt"
    FROM "User"
    WHERE (${part} <> '' OR NOT "isGuest")
      AND strpos(concat_ws(' ', "nameKey", lower(name), email, "unverifiedEmail"), ${part}) > 0
    ORDER BY "isAdmin" DESC, "createdAt" DESC LIMIT ${SHOWN}`;
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export const USER_CHANGES = ["grantAdmin", "removeAdmin", "suspend", "reinstate"] as const;

export async function changeUser(
  site: Site,
  admin: Caller,
  id: string,
  change: (typeof USER_CHANGES)[number],
): Promise<void> {
  await transact(site, async (tx) => {
    const user = await tx.user.findUnique({ where: { id } });
    if (!user) throw new Refusal("NOT_FOUND", "There is no such account.");
    if (change === "removeAdmin" || change === "suspend") await requireAnotherAdmin(tx, id);
    if (change === "grantAdmin" && !user.email) {
      throw new Refusal("BAD_REQUEST", `${user.name} must confirm an email address first.`);
    }
    const [data, text] = (
      {
        grantAdmin: [{ isAdmin: true }, `Made ${user.name} an admin.`],
        removeAdmin: [{ isAdmin: false }, `Took admin rights from ${user.name}.`],
        suspend: [{ suspendedAt: site.now() }, `Suspended ${user.name}.`],
        reinstate: [{ suspendedAt: null }, `Reinstated ${user.name}.`],
      } as const
    )[change];
    await tx.user.update({ where: { id }, data });
    if (change === "suspend") {
      await endAllSessions(tx, id);
      await accountSuspended.publish(site, tx, { userId: id });
    }
    await audit(site, tx, admin, text);
  });
}
