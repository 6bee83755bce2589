import { z } from "zod";
import { hasOptedOut } from "../mail/opt-out";
import type { Site } from "../site";
import type { Caller } from "./authenticate";

export const accountView = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  verified: z.boolean(),
  isAdmin: z.boolean(),
  isGuest: z.boolean(),
  hasPassword: z.boolean(),
  wantsMail: z.boolean(),
});
export type AccountView = z.infer<typeof accountView>;

export async function describeAccount({ db }: Site, caller: Caller): Promise<AccountView> {
  const { passwordHash } = await db.user.findUniqueOrThrow({ where: { id: caller.id } });
  // What somebody chose for an address is not for an unverified account to learn.
  const optedOut = caller.email !== null && (await hasOptedOut(db, caller.email));
  return {
    id: caller.id,
    name: caller.name,
    email: caller.email ?? caller.unverifiedEmail,
    verified: caller.email !== null,
    isAdmin: caller.isAdmin,
    isGuest: caller.isGuest,
    hasPassword: passwordHash !== null,
    wantsMail: !optedOut,
  };
}
