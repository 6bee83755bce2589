import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { ClubMember } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { findMember, lockClub } from "./access";
import { hasRoomForClub } from "./join-club";
import { dropMember, keepOrganiser } from "./members";
import { withdrawEntrants } from "./seasons/withdraw";

// What happens to a user's clubs and seasons when something happens to their account.

const listMemberships = (db: Db, userId: string): Promise<ClubMember[]> =>
  db.clubMember.findMany({ where: { userId }, orderBy: { clubId: "asc" } });

/** It runs before the account resigns its matches, so that those count as forfeits. */
export async function leaveEveryClub(site: Site, db: Db, { caller }: { caller: Caller }): Promise<void> {
  for (const { clubId } of await listMemberships(db, caller.id)) {
    await transact(site, async (tx) => {
      await lockClub(tx, clubId);
      await dropMember(site, tx, clubId, caller.id, "deleted");
    });
  }
}

/** They stay a member, and can enter later seasons if they are reinstated. */
export async function suspendInClubs(site: Site, tx: Db, { userId }: { userId: string }): Promise<void> {
  for (const { clubId } of await listMemberships(tx, userId)) {
    await lockClub(tx, clubId);
    await keepOrganiser(site, tx, clubId);
  }
  await withdrawEntrants(site, tx, { userId }, "suspended");
}

/**
 * The account gets no club that it could not join by itself. Nobody gets two places in one season: where the account
 * has its own, the guest's is withdrawn.
 */
export async function adoptMemberships(
  site: Site,
  tx: Db,
  { guestId, userId }: { guestId: string; userId: string },
): Promise<void> {
  for (const { clubId, isOrganiser } of await listMemberships(tx, guestId)) {
    await lockClub(tx, clubId);
    const asGuest = { clubId, userId: guestId };
    if (await findMember(tx, clubId, userId)) {
      if (isOrganiser) await tx.clubMember.updateMany({ where: { clubId, userId }, data: { isOrganiser } });
      await tx.clubMember.deleteMany({ where: asGuest });
    } else if ((await tx.club.count({ where: { id: clubId, removedIds: { has: userId } } })) > 0) {
      await dropMember(site, tx, clubId, guestId, "removed");
    } else if (await hasRoomForClub(tx, userId)) {
      await tx.clubMember.updateMany({ where: asGuest, data: { userId } });
    } else {
      await dropMember(site, tx, clubId, guestId, "left");
    }
  }
  await tx.club.updateMany({ where: { removedIds: { has: guestId } }, data: { removedIds: { push: userId } } });
  await tx.entrant.updateMany({
    where: { userId: guestId, season: { entrants: { none: { userId } } } },
    data: { userId },
  });
  await withdrawEntrants(site, tx, { userId: guestId }, "left");
}
