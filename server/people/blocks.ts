import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";

/** A block works both ways: these are the people whom the user has blocked, and those who have blocked the user. */
export async function findBlocked(db: Db, userId: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT "blockedId" AS id FROM "Block" WHERE "blockerId" = ${userId}
    UNION SELECT "blockerId" FROM "Block" WHERE "blockedId" = ${userId}`;
  return rows.map(({ id }) => id);
}

export async function requireOther(db: Db, caller: Caller, userId: string): Promise<void> {
  if (userId === caller.id) throw new Refusal("BAD_REQUEST", "That is you.");
  if ((await db.user.count({ where: { id: userId } })) === 0)
    throw new Refusal("NOT_FOUND", "There is no such player.");
}

export async function setBlocked(db: Db, caller: Caller, blockedId: string, blocked: boolean): Promise<void> {
  await requireOther(db, caller, blockedId);
  const block = { blockerId: caller.id, blockedId };
  if (blocked) await db.block.createMany({ data: block, skipDuplicates: true });
  else await db.block.deleteMany({ where: block });
}

export const listBlocked = (db: Db, caller: Caller): Promise<{ id: string; name: string }[]> =>
  db.user.findMany({
    where: { blockedBy: { some: { blockerId: caller.id } } },
    select: { id: true, name: true },
    orderBy: { nameKey: "asc" },
  });
