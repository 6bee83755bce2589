import { message } from "@/messages/message";
import { type Db, isUniqueViolation } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import type { Caller } from "./authenticate";
import { accountRenamed, signalAccountChange } from "./events";
import { nameKey, parseName } from "./identity";
import { nameSkeleton, nameTaken, requireDistinctName } from "./look-alikes";

type NewUser = Pick<User, "name" | "createdAt"> &
  Partial<Pick<User, "unverifiedEmail" | "passwordHash" | "isAdmin" | "locale">>;

async function claimName(
  tx: Db,
  userId: string,
  name: string,
): Promise<Pick<User, "name" | "nameKey" | "nameSkeleton">> {
  await requireDistinctName(tx, userId, name);
  return { name, nameKey: nameKey(name), nameSkeleton: nameSkeleton(name) };
}

/** Two spellings of one name can have different skeletons, and then only the unique index stops a race for it. */
const asTaken =
  (name: string) =>
  (error: unknown): never => {
    throw isUniqueViolation(error) ? nameTaken(name) : error;
  };

/** Call it in a transaction. */
export async function createUser(tx: Db, user: NewUser): Promise<User> {
  const id = newId();
  return tx.user.create({ data: { ...user, id, ...(await claimName(tx, id, user.name)) } }).catch(asTaken(user.name));
}

export function renameUser(site: Site, caller: Caller, typed: string): Promise<void> {
  return withinLimits(site.limits, [["renamesByUser", caller.id]], () =>
    transact(site, async (tx) => {
      const name = parseName(typed);
      if (name === caller.name) return;
      await tx.user
        .update({ where: { id: caller.id }, data: await claimName(tx, caller.id, name) })
        .catch(asTaken(name));
      await accountRenamed.publish(site, tx, { userId: caller.id });
      signalAccountChange(site, tx);
    }),
  );
}

export const findOwner = (db: Db, email: string): Promise<User | null> => db.user.findUnique({ where: { email } });

/** Accounts whose only address is this one, unconfirmed. The newest comes first. */
export const findClaimants = (db: Db, email: string, take: number): Promise<User[]> =>
  db.user.findMany({ where: { unverifiedEmail: email, email: null }, orderBy: { createdAt: "desc" }, take });

/** Where to write to a user. An address that another account has proved is no longer theirs to use. */
export async function findMailAddress(db: Db, user: User): Promise<string | null> {
  if (user.email || !user.unverifiedEmail) return user.email;
  return (await findOwner(db, user.unverifiedEmail)) ? null : user.unverifiedEmail;
}

/** Call it only when a link sent to the address has come back, or the operator or a sign-in provider vouches for it. */
export async function markVerified(site: Site, db: Db, userId: string, email: string): Promise<void> {
  try {
    await db.user.update({ where: { id: userId }, data: { email, unverifiedEmail: null } });
    signalAccountChange(site, db);
  } catch (error) {
    if (isUniqueViolation(error)) throw new Refusal("CONFLICT", message("account:address.confirmedElsewhere"));
    throw error;
  }
}

export const personalWords = ({ name, email, unverifiedEmail }: User): string[] =>
  [name, email, unverifiedEmail].filter((word) => word !== null);
