import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId, newToken } from "@/server/platform/tokens";
import { changeAsOrganiser } from "./access";
import { requireRoomForClub } from "./join-club";

const LONGEST_NAME = 60;

/** Drops the characters that could turn the text around the name, or break its line. */
function parseClubName(typed: string): string {
  const name = typed
    .normalize("NFC")
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (/[\p{L}\p{N}\p{S}]/u.test(name) && [...name].length <= LONGEST_NAME) return name;
  throw new Refusal("BAD_REQUEST", message("clubs:refusal.name", { most: LONGEST_NAME }));
}

export async function createClub(
  site: Site,
  caller: Caller,
  typed: string,
): Promise<{ id: string; inviteCode: string }> {
  const club = { id: newId(), inviteCode: newToken(), name: parseClubName(typed), createdAt: site.now() };
  const founder = { userId: caller.id, isOrganiser: true, joinedAt: club.createdAt };
  await withinLimits(site.limits, [["clubsByUser", caller.id]], () =>
    transact(site, async (tx) => {
      await requireRoomForClub(tx, caller);
      await tx.club.create({ data: { ...club, members: { create: founder } } });
    }),
  );
  return { id: club.id, inviteCode: club.inviteCode };
}

export async function renameClub(site: Site, caller: Caller, id: string, typed: string): Promise<void> {
  await changeAsOrganiser(site, caller, id, (tx) =>
    tx.club.update({ where: { id }, data: { name: parseClubName(typed) } }),
  );
}

/** Those who were removed do not know the new link, so it need not refuse them. */
export function renewClubLink(site: Site, caller: Caller, id: string): Promise<{ inviteCode: string }> {
  return changeAsOrganiser(site, caller, id, (tx) =>
    tx.club.update({ where: { id }, data: { inviteCode: newToken(), removedIds: [] }, select: { inviteCode: true } }),
  );
}
