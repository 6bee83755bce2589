import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import type { Link, LinkPurpose } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { after, DAY, HOUR, MINUTE } from "@/server/platform/time";
import { hashToken, newToken } from "@/server/platform/tokens";

export const LINK_LIFETIMES: Readonly<Record<LinkPurpose, number>> = {
  signIn: 15 * MINUTE,
  reset: 30 * MINUTE,
  verify: DAY,
  invitation: 14 * DAY,
  firstAdmin: HOUR,
  ticket: MINUTE,
  guestClaim: DAY,
  carriedTicket: MINUTE,
  proof: 15 * MINUTE,
  guestReturn: 14 * DAY,
};

type LinkDetails = Partial<Pick<Link, "email" | "userId" | "invitationId" | "destination">>;

export const deadLink = (): Refusal => new Refusal("NOT_FOUND", message("account:link.dead"));

/** Returns the token, which is stored only as a hash. */
export async function issueLink(db: Db, now: Date, purpose: LinkPurpose, details: LinkDetails): Promise<string> {
  const token = newToken();
  const expiresAt = after(now, LINK_LIFETIMES[purpose]);
  await db.link.create({ data: { ...details, purpose, tokenHash: hashToken(token), expiresAt } });
  return token;
}

/** Changes nothing, so that a mail scanner that opens the link does no harm. */
export function findLink(db: Db, now: Date, purpose: LinkPurpose, token: string): Promise<Link | null> {
  return db.link.findFirst({ where: { tokenHash: hashToken(token), purpose, expiresAt: { gt: now } } });
}

export async function requireLink(db: Db, now: Date, purpose: LinkPurpose, token: string): Promise<Link> {
  const link = await findLink(db, now, purpose, token);
  if (!link) throw deadLink();
  return link;
}

/** Of any number of callers, one succeeds. In a transaction that fails later, the link stays good. */
export async function spendLink(db: Db, link: Link): Promise<void> {
  const { count } = await db.link.deleteMany({ where: { tokenHash: link.tokenHash } });
  if (count === 0) throw deadLink();
}
