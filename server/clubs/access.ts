import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { ClubMember } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

export const findMember = (db: Db, clubId: string, userId: string): Promise<ClubMember | null> =>
  db.clubMember.findUnique({ where: { clubId_userId: { clubId, userId } } });

/** To anybody but its members, admins included, a club does not exist. */
export async function requireMember(db: Db, clubId: string, caller: Caller): Promise<ClubMember> {
  const member = await findMember(db, clubId, caller.id);
  if (!member) throw new Refusal("NOT_FOUND", message("clubs:refusal.noSuchClub"));
  return member;
}

export function requireOrganiser({ isOrganiser }: ClubMember): void {
  if (!isOrganiser) throw new Refusal("FORBIDDEN", message("clubs:refusal.organisersOnly"));
}

/** Every change to who is in a club holds this lock, so that two organisers cannot both be the one who stays. */
export async function lockClub(tx: Db, clubId: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Club" WHERE id = ${clubId} FOR NO KEY UPDATE`;
}

export function changeAsMember<Result>(
  site: Site,
  caller: Caller,
  clubId: string,
  work: (tx: Db, member: ClubMember) => Promise<Result>,
): Promise<Result> {
  return transact(site, async (tx) => {
    await lockClub(tx, clubId);
    return work(tx, await requireMember(tx, clubId, caller));
  });
}

export function changeAsOrganiser<Result>(
  site: Site,
  caller: Caller,
  clubId: string,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return changeAsMember(site, caller, clubId, (tx, member) => {
    requireOrganiser(member);
    return work(tx);
  });
}
