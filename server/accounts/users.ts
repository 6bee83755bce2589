import { type Db, isUniqueViolation } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { newId } from "@/server/platform/tokens";
import { nameKey } from "./identity";

type NewUser = Pick<User, "name" | "createdAt"> & Partial<Pick<User, "unverifiedEmail" | "passwordHash" | "isAdmin">>;

async function takingName(name: string, write: Promise<User>): Promise<User> {
  try {
    return await write;
  } catch (error) {
    if (isUniqueViolation(error)) throw new Refusal("CONFLICT", `The name ${name} is taken.`);
    throw error;
  }
}

export const createUser = (db: Db, user: NewUser): Promise<User> =>
  takingName(user.name, db.user.create({ data: { ...user, id: newId(), nameKey: nameKey(user.name) } }));

export const renameUser = (db: Db, id: string, name: string): Promise<User> =>
  takingName(name, db.user.update({ where: { id }, data: { name, nameKey: nameKey(name) } }));

export const findOwner = (db: Db, email: string): Promise<User | null> => db.user.findUnique({ where: { email } });

/** Accounts that have only this address and have not proved it, newest first. */
export const findClaimants = (db: Db, email: string, take: number): Promise<User[]> =>
  db.user.findMany({ where: { unverifiedEmail: email, email: null }, orderBy: { createdAt: "desc" }, take });

/** Where to write to a user. An address that another account has proved is no longer theirs to use. */
export async function findMailAddress(db: Db, user: User): Promise<string | null> {
  if (user.email || !user.unverifiedEmail) return user.email;
  return (await findOwner(db, user.unverifiedEmail)) ? null : user.unverifiedEmail;
}

/** Call it only when a link sent to the address has come back, or the operator vouches for it. */
export async function markVerified(db: Db, userId: string, email: string): Promise<void> {
  try {
    await db.user.update({ where: { id: userId }, data: { email, unverifiedEmail: null } });
  } catch (error) {
    if (isUniqueViolation(error)) throw new Refusal("CONFLICT", "Another account has confirmed this address.");
    throw error;
  }
}

export const personalWords = ({ name, email, unverifiedEmail }: User): string[] =>
  [name, email, unverifiedEmail].filter((word) => word !== null);
