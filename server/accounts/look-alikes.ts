import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { Refusal } from "@/server/platform/errors";
import { findForeignCharacter, skeleton } from "./confusables";
import { describeCharacter, nameKey } from "./identity";

const BATCH = 1000;
const MOST_COMPARED = 100;

/** Finds the names that are worth comparing. It ignores case, so it is the same for Ian and Lan, who may both play. */
export const nameSkeleton = (name: string): string => skeleton(nameKey(skeleton(name)));

const areAlike = (one: string, other: string): boolean =>
  skeleton(one) === skeleton(other) || skeleton(nameKey(one)) === skeleton(nameKey(other));

export const nameTaken = (name: string): Refusal => new Refusal("CONFLICT", message("account:name.taken", { name }));

/** Holds a lock until `tx` ends. No unique index can do this, since look-alikes that were there first may stay. */
export async function requireDistinctName(tx: Db, userId: string, name: string): Promise<void> {
  const wanted = nameSkeleton(name);
  await lockName(tx, `name ${wanted}`);
  const others = await tx.user.findMany({
    where: { id: { not: userId }, OR: [{ nameSkeleton: wanted }, { nameKey: nameKey(name) }] },
    select: { name: true, nameKey: true },
    take: MOST_COMPARED,
  });
  if (others.some((other) => other.nameKey === nameKey(name))) throw nameTaken(name);
  const alike = others.find((other) => areAlike(name, other.name));
  if (alike) throw new Refusal("CONFLICT", message("account:name.tooAlike", { taken: alike.name }));
  const foreign = name
    .split(/[ ._-]/)
    .map(findForeignCharacter)
    .find(Boolean);
  if (foreign) {
    throw new Refusal("BAD_REQUEST", message("account:name.mixedScripts", { character: describeCharacter(foreign) }));
  }
}

/** SQL cannot work a skeleton out, so accounts from an older release or backup get theirs when the site opens. */
export async function fillNameSkeletons(db: Db): Promise<void> {
  for (;;) {
    const users = await db.user.findMany({
      where: { nameSkeleton: null, isGuest: false },
      select: { id: true, name: true },
      take: BATCH,
    });
    if (users.length === 0) return;
    await db.$executeRaw`
      UPDATE "User" SET "nameSkeleton" = filled.skeleton
      FROM unnest(${users.map(({ id }) => id)}::text[], ${users.map(({ name }) => nameSkeleton(name))}::text[])
        AS filled(id, skeleton)
      WHERE "User".id = filled.id AND "nameSkeleton" IS NULL`;
  }
}
