import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { SESSION_LIFETIME } from "@/server/accounts/session-cookie";
import { removeSharedChannel } from "@/server/notifications/shared-channels";
import type { Db } from "@/server/platform/db/database";
import type { Prisma, Withdrawal } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { changeAsMember, changeAsOrganiser } from "./access";
import { audienceOf } from "./channel";
import { resignForfeited, withdrawEntrants } from "./seasons/withdraw";

export const ACTIVE = { user: { suspendedAt: null } } as const;

/** Nothing tells the site that a guest has lost their browser's cookie, so this long an absence stands for it. */
const GUEST_GONE_AFTER = 30 * DAY;

/** Members who are not suspended, and who can be expected back. */
export function canOrganise(site: Site): Prisma.ClubMemberWhereInput {
  const usedLately = { expiresAt: { gt: after(site.now(), SESSION_LIFETIME - GUEST_GONE_AFTER) } };
  return { user: { ...ACTIVE.user, OR: [{ isGuest: false }, { sessions: { some: usedLately } }] } };
}

const countOrganisers = (site: Site, db: Db, clubId: string): Promise<number> =>
  db.clubMember.count({ where: { clubId, isOrganiser: true, ...canOrganise(site) } });

/**
 * If no organiser is left who can act, the longest-standing member becomes one, an account before a guest. A club with
 * no member at all is deleted. The caller holds the club's lock.
 */
export async function keepOrganiser(site: Site, tx: Db, clubId: string): Promise<void> {
  if ((await countOrganisers(site, tx, clubId)) > 0) return;
  const heir = await tx.clubMember.findFirst({
    where: { clubId, ...canOrganise(site) },
    orderBy: [{ user: { isGuest: "asc" } }, { joinedAt: "asc" }, { userId: "asc" }],
  });
  if (heir) {
    await tx.clubMember.updateMany({ where: { clubId, userId: heir.userId }, data: { isOrganiser: true } });
  } else if ((await tx.club.deleteMany({ where: { id: clubId, members: { none: {} } } })).count > 0) {
    await removeSharedChannel(tx, audienceOf(clubId));
  }
}

/** The caller holds the club's lock. */
export async function dropMember(site: Site, tx: Db, clubId: string, userId: string, cause: Withdrawal): Promise<void> {
  await tx.clubMember.deleteMany({ where: { clubId, userId } });
  await tx.clubTable.deleteMany({ where: { clubId, match: { hostId: userId } } });
  // Whoever added the channel can read it, and the club is private to its members.
  if ((await tx.endpoint.count({ where: { audience: audienceOf(clubId), userId } })) > 0) {
    await removeSharedChannel(tx, audienceOf(clubId));
  }
  await withdrawEntrants(site, tx, { userId, season: { clubId } }, cause);
  await keepOrganiser(site, tx, clubId);
}

export async function leaveClub(site: Site, caller: Caller, clubId: string): Promise<void> {
  await changeAsMember(site, caller, clubId, (tx) => dropMember(site, tx, clubId, caller.id, "left"));
  await resignForfeited(site, caller, { clubId });
}

const noSuchMember = (): Refusal => new Refusal("NOT_FOUND", message("clubs:refusal.noSuchMember"));

export function removeMember(site: Site, caller: Caller, clubId: string, userId: string): Promise<void> {
  return changeAsOrganiser(site, caller, clubId, async (tx) => {
    if (userId === caller.id) throw new Refusal("BAD_REQUEST", message("clubs:refusal.removeSelf"));
    if ((await tx.clubMember.count({ where: { clubId, userId } })) === 0) throw noSuchMember();
    await tx.club.update({ where: { id: clubId }, data: { removedIds: { push: userId } } });
    await dropMember(site, tx, clubId, userId, "removed");
  });
}

export interface MemberChange {
  readonly id: string;
  readonly userId: string;
  readonly isOrganiser?: boolean;
  readonly isHelped?: boolean;
}

export function changeMember(site: Site, caller: Caller, change: MemberChange): Promise<void> {
  const { id: clubId, userId, isOrganiser, isHelped } = change;
  return changeAsOrganiser(site, caller, clubId, async (tx) => {
    if ((await tx.clubMember.count({ where: { clubId, userId } })) === 0) throw noSuchMember();
    await tx.clubMember.updateMany({ where: { clubId, userId }, data: { isOrganiser, isHelped } });
    if ((await countOrganisers(site, tx, clubId)) === 0)
      throw new Refusal("CONFLICT", message("clubs:refusal.lastOrganiser"));
  });
}
