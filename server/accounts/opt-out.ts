import { createHmac, timingSafeEqual } from "node:crypto";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

// Signed rather than stored: the link in an old email must keep working, for people with no account too.

function makeToken({ secret }: Site, email: string): string {
  const signature = createHmac("sha256", secret).update(`unsubscribe ${email}`).digest("hex").slice(0, 32);
  return `${Buffer.from(email).toString("base64url")}-${signature}`;
}

export const unsubscribeUrl = (site: Site, email: string): string =>
  `${site.url}/unsubscribe/${makeToken(site, email)}`;

export function readUnsubscribeToken(site: Site, token: string): string {
  const email = Buffer.from(token.slice(0, token.lastIndexOf("-")), "base64url").toString();
  const [given, expected] = [Buffer.from(token), Buffer.from(makeToken(site, email))];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return email;
  throw new Refusal("NOT_FOUND", "This link is not valid. Check that you copied all of it.");
}

export const hasOptedOut = async (db: Db, email: string): Promise<boolean> =>
  (await db.mailOptOut.count({ where: { email } })) > 0;

export async function setWantsMail(db: Db, email: string, wanted: boolean): Promise<void> {
  if (wanted) await db.mailOptOut.deleteMany({ where: { email } });
  else await db.mailOptOut.createMany({ data: { email }, skipDuplicates: true });
}
