import { z } from "zod";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { needsName } from "@/server/accounts/guests";
import type { Db } from "@/server/platform/db/database";
import type { Club } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { findMember, lockClub } from "./access";
import { keepOrganiser } from "./members";

export const MOST_MEMBERS = 200;
const MOST_CLUBS = 50;

export const hasRoomForClub = async (db: Db, userId: string): Promise<boolean> =>
  (await db.clubMember.count({ where: { userId } })) < MOST_CLUBS;

export async function requireRoomForClub(db: Db, caller: Caller): Promise<void> {
  if (!(await hasRoomForClub(db, caller.id))) {
    throw new Refusal("TOO_MANY_REQUESTS", message("clubs:refusal.tooManyClubs", { most: MOST_CLUBS }));
  }
}

/** `typed` is the code or the whole link. */
async function findByCode(db: Db, typed: string): Promise<Club> {
  const inviteCode = (/\/join\/(\w+)/.exec(typed)?.[1] ?? typed).toLowerCase();
  const club = await db.club.findUnique({ where: { inviteCode } });
  if (!club) throw new Refusal("NOT_FOUND", message("clubs:refusal.deadLink"));
  return club;
}

function findObstacle(club: Club, members: number, caller: Caller | null): Refusal | null {
  if (caller && club.removedIds.includes(caller.id)) return new Refusal("FORBIDDEN", message("clubs:refusal.removed"));
  return members >= MOST_MEMBERS
    ? new Refusal("CONFLICT", message("clubs:refusal.full", { most: MOST_MEMBERS }))
    : null;
}

export const clubPreview = z.object({
  name: z.string(),
  members: z.int(),
  /** Only for somebody who is a member already. */
  id: z.string().nullable(),
  obstacle: z.string().nullable(),
});
export type ClubPreview = z.infer<typeof clubPreview>;

/** All that the link shows before joining. It names no member. */
export async function previewClub(
  { db }: Site,
  t: Translator,
  caller: Caller | null,
  code: string,
): Promise<ClubPreview> {
  const club = await findByCode(db, code);
  const members = await db.clubMember.count({ where: { clubId: club.id } });
  const isMember = caller !== null && (await findMember(db, club.id, caller.id)) !== null;
  const reason = isMember ? undefined : findObstacle(club, members, caller)?.reason;
  return { name: club.name, members, id: isMember ? club.id : null, obstacle: reason ? t(reason) : null };
}

/** Joining twice changes nothing. */
export function joinClub(site: Site, caller: Caller, code: string): Promise<{ id: string }> {
  return transact(site, async (tx) => {
    await lockClub(tx, (await findByCode(tx, code)).id);
    // The link may have been renewed while this waited for the lock.
    const club = await findByCode(tx, code);
    const clubId = club.id;
    if (await findMember(tx, clubId, caller.id)) return { id: clubId };
    if (needsName(caller)) throw new Refusal("BAD_REQUEST", message("clubs:refusal.needsName"));
    const obstacle = findObstacle(club, await tx.clubMember.count({ where: { clubId } }), caller);
    if (obstacle) throw obstacle;
    await requireRoomForClub(tx, caller);
    await tx.clubMember.create({ data: { clubId, userId: caller.id, joinedAt: site.now() } });
    await keepOrganiser(site, tx, clubId);
    return { id: clubId };
  });
}
