import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { Prisma, type User } from "@/server/platform/db/generated/client";
import { type Queryable, queryRows } from "@/server/platform/db/rows";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { findClaimants, findOwner } from "./users";

// An unsubscribe is kept twice: for the address, which may have no account, and for the account, whose address may change.

/** Signed rather than stored, since the link in an old email must keep working. */
function makeToken({ secret }: Site, email: string): string {
  const signature = createHmac("sha256", secret).update(`unsubscribe ${email}`).digest("hex").slice(0, 32);
  return `${Buffer.from(email).toString("base64url")}-${signature}`;
}

export const unsubscribeUrl = (site: Site, email: string): string =>
  `${site.url}/unsubscribe/${makeToken(site, email)}`;

export function readUnsubscribeToken(site: Site, token: string): string {
  const email = Buffer.from(token.slice(0, token.lastIndexOf("-")), "base64url").toString();
  const given = Buffer.from(token);
  const expected = Buffer.from(makeToken(site, email));
  if (given.length === expected.length && timingSafeEqual(given, expected)) return email;
  throw new Refusal("NOT_FOUND", message("mail:badLink"));
}

type Account = Pick<User, "id" | "email" | "unverifiedEmail">;

/** The account that has confirmed the address, or else the latest that has given it. */
export const findAddressHolder = async (db: Db, email: string): Promise<User | null> =>
  (await findOwner(db, email)) ?? (await findClaimants(db, email, 1))[0] ?? null;

/** Null if the address has no unsubscribe in force. Every page and every notice asks. */
async function findOptOut(db: Queryable, email: string): Promise<string | null> {
  const query = Prisma.sql`SELECT state::text FROM "MailOptOut" WHERE email = ${email} AND state <> 'undone'`;
  return (await queryRows(db, z.object({ state: z.string() }), query))[0]?.state ?? null;
}

export const hasOptedOut = async (db: Queryable, email: string): Promise<boolean> =>
  (await findOptOut(db, email)) !== null;

export const addressWantsMail = async (db: Db, email: string): Promise<boolean> =>
  !(await hasOptedOut(db, email)) && (await findAddressHolder(db, email))?.wantsMail !== false;

/** For somebody who has shown that they read the address's mail. */
export async function setWantsMail(db: Db, email: string, wanted: boolean): Promise<void> {
  const owner = await findOwner(db, email);
  const where = owner ? { id: owner.id } : { email: null, unverifiedEmail: email };
  const { count } = await db.user.updateMany({ where, data: { wantsMail: wanted } });
  if (wanted) return void (await db.mailOptOut.deleteMany({ where: { email } }));
  const state = !owner && count > 0 ? "undoable" : "firm";
  await db.mailOptOut.createMany({ data: { email, state }, skipDuplicates: true });
  await db.mailOptOut.updateMany({ where: owner ? { email } : { email, state: "undone" }, data: { state: "firm" } });
}

export interface Subscription {
  readonly wanted: boolean;
  /** False where only confirming the address, or the link in one of its emails, can start them again. */
  readonly canResume: boolean;
}

export async function describeSubscription(db: Queryable, user: User): Promise<Subscription> {
  const email = user.email ?? user.unverifiedEmail;
  const state = email && (await findOptOut(db, email));
  return {
    wanted: user.wantsMail && !state,
    canResume: user.email !== null || state !== "firm",
  };
}

/** An unconfirmed address may be a stranger's, so its account can overrule the link in an email only once. */
export async function setAccountWantsMail(db: Db, account: Account, wanted: boolean): Promise<void> {
  if (account.email) return setWantsMail(db, account.email, wanted);
  const email = account.unverifiedEmail;
  if (wanted && email) {
    await db.mailOptOut.updateMany({ where: { email, state: "undoable" }, data: { state: "undone" } });
    if (await hasOptedOut(db, email)) throw new Refusal("FORBIDDEN", message("mail:switch.confirmFirst"));
  }
  await db.user.updateMany({ where: { id: account.id }, data: { wantsMail: wanted } });
}

/** Call it when an account asks for another address, in case the address opted out before the account had it. */
export async function keepOptOut(db: Db, account: Account): Promise<void> {
  const email = account.email ?? account.unverifiedEmail;
  if (email && (await hasOptedOut(db, email))) {
    await db.user.updateMany({ where: { id: account.id }, data: { wantsMail: false } });
  }
}
