import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { isMissingRow } from "@/server/platform/db/failures";
import { Prisma } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";

/** A block works both ways: these are the people whom the user has blocked, and those who have blocked the user. */
export async function findBlocked(db: Db, userId: string): Promise<string[]> {
  const blocks = await db.block.findMany({ where: { OR: [{ blockerId: userId }, { blockedId: userId }] } });
  return [...new Set(blocks.map(({ blockerId, blockedId }) => (blockerId === userId ? blockedId : blockerId)))];
}

/** The same as a condition in SQL, where `other` is a column of users' ids. */
export const isBlockedWith = (userId: string, other: Prisma.Sql): Prisma.Sql => Prisma.sql`EXISTS (
  SELECT FROM "Block" WHERE ("blockerId", "blockedId") IN ((${userId}, ${other}), (${other}, ${userId}))
)`;

const noSuchPlayer = (): Refusal => new Refusal("NOT_FOUND", message("people:noSuchPlayer"));

/** For a write about a player who may be deleting their account at that moment. */
export function refuseIfGone(error: unknown): never {
  throw isMissingRow(error) ? noSuchPlayer() : error;
}

export async function requireOtherPlayer(db: Db, caller: Caller, userId: string): Promise<{ name: string }> {
  if (userId === caller.id) throw new Refusal("BAD_REQUEST", message("people:yourself"));
  const player = await db.user.findUnique({ where: { id: userId }, select: { name: true } });
  if (!player) throw noSuchPlayer();
  return player;
}

export async function setBlocked(db: Db, caller: Caller, blockedId: string, blocked: boolean): Promise<void> {
  await requireOtherPlayer(db, caller, blockedId);
  const block = { blockerId: caller.id, blockedId };
  if (blocked) await db.block.createMany({ data: block, skipDuplicates: true }).catch(refuseIfGone);
  else await db.block.deleteMany({ where: block });
}

export const listBlocked = (db: Db, caller: Caller): Promise<{ id: string; name: string }[]> =>
  db.user.findMany({
    where: { blockedBy: { some: { blockerId: caller.id } } },
    select: { id: true, name: true },
    orderBy: { nameKey: "asc" },
  });
