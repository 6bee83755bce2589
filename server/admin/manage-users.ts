import { z } from "zod";
import { message } from "@/messages/message";
import { accountMailJob } from "@/server/accounts/account-mail";
import { createConfirmedUser } from "@/server/accounts/add-user";
import type { Caller } from "@/server/accounts/authenticate";
import { accountSuspended, signalAccountChange } from "@/server/accounts/events";
import { asAddress, displayAddress, nameKey, parseAddress } from "@/server/accounts/identity";
import { localeOf } from "@/server/accounts/language";
import { findLastAdmin, requireAnotherAdmin } from "@/server/accounts/last-admin";
import { endAllSessions } from "@/server/accounts/sessions";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";

const SHOWN = 50;

export const userRow = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  verified: z.boolean(),
  isAdmin: z.boolean(),
  isLastAdmin: z.boolean(),
  isSuspended: z.boolean(),
  createdAt: z.string(),
});
export type UserRow = z.infer<typeof userRow>;

/** By part of a name or address. With nothing to look for, the admins and the newest accounts. */
export async function findUsers(db: Db, search: string): Promise<UserRow[]> {
  // Prisma passes these on to LIKE, to which % and _ are wildcards.
  const literally = (text: string): string => text.replace(/[\\%_]/g, "\\$&");
  const name = { contains: literally(nameKey(search)), mode: "insensitive" } as const;
  const address = { contains: literally(asAddress(search) ?? search.trim().toLowerCase()) };
  const users = await db.user.findMany({
    where:
      name.contains === ""
        ? { isGuest: false }
        : { OR: [{ nameKey: name }, { name }, { email: address }, { unverifiedEmail: address }] },
    orderBy: [{ isAdmin: "desc" }, { createdAt: "desc" }],
    take: SHOWN,
  });
  const lastAdminId = await findLastAdmin(db);
  return users.map((user) => {
    const email = user.email ?? user.unverifiedEmail;
    return {
      id: user.id,
      name: user.name,
      email: email && displayAddress(email),
      verified: user.email !== null,
      isAdmin: user.isAdmin,
      isLastAdmin: user.id === lastAdminId,
      isSuspended: user.suspendedAt !== null,
      createdAt: user.createdAt.toISOString(),
    };
  });
}

/** It works while registration is closed. The account has no password: its owner signs in by an emailed link. */
export function addUserAsAdmin(
  site: Site,
  admin: Caller,
  input: { name: string; email: string },
): Promise<{ id: string }> {
  return transact(site, async (tx) => {
    const { id, name } = await createConfirmedUser(site, tx, input);
    await enqueue(site, tx, [
      accountMailJob({ type: "added", email: parseAddress(input.email), name, locale: localeOf(admin) }, site.now()),
    ]);
    await audit(site, tx, admin, message("audit:addedUser", { name }));
    return { id };
  });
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
    if (!user) throw new Refusal("NOT_FOUND", message("site-admin:users.noSuchAccount"));
    const { name } = user;
    if (change === "removeAdmin" || change === "suspend") await requireAnotherAdmin(tx, id);
    if (change === "grantAdmin" && !user.email) {
      throw new Refusal("BAD_REQUEST", message("site-admin:users.unconfirmedAdmin", { name }));
    }
    const [data, entry] = (
      {
        grantAdmin: [{ isAdmin: true }, message("audit:grantedAdmin", { name })],
        removeAdmin: [{ isAdmin: false }, message("audit:removedAdmin", { name })],
        suspend: [{ suspendedAt: site.now() }, message("audit:suspended", { name })],
        reinstate: [{ suspendedAt: null }, message("audit:reinstated", { name })],
      } as const
    )[change];
    await tx.user.update({ where: { id }, data });
    if (change === "suspend") {
      await endAllSessions(site, tx, id);
      await accountSuspended.publish(site, tx, { userId: id });
    }
    signalAccountChange(site, tx);
    await audit(site, tx, admin, entry);
  });
}
