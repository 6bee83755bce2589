import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import type { Site } from "@/server/platform/site";
import { type Adoption, guestAdopted, signalAccountChange } from "./events";
import { readChosenPreferences } from "./mail-preferences";

/** A guest's quiet hours outlast signing up. An account that has played or chosen anything keeps its own. */
async function adoptPreferences(tx: Db, { guestId, userId }: Adoption): Promise<void> {
  await tx.user.updateMany({
    where: { id: userId, mailPreferences: { equals: {} }, seats: { none: {} } },
    data: { mailPreferences: asJson(await readChosenPreferences(tx, guestId)) },
  });
}

async function adoptLanguage(tx: Db, { guestId, userId }: Adoption): Promise<void> {
  const language = (await tx.user.findUnique({ where: { id: guestId } }))?.language;
  if (language) await tx.user.updateMany({ where: { id: userId, language: null }, data: { language } });
}

/** When a guest signs up or in, their matches, blocks and reports go with them; but nobody gets two seats in one match. */
export async function adoptGuest(site: Site, tx: Db, adoption: Adoption): Promise<void> {
  const { guestId, userId, isSameBrowser } = adoption;
  if (isSameBrowser) {
    await adoptPreferences(tx, adoption);
    await adoptLanguage(tx, adoption);
  }
  await tx.report.updateMany({ where: { reportedId: guestId }, data: { reportedId: userId } });
  await tx.report.updateMany({ where: { reporterId: guestId }, data: { reporterId: userId } });
  const blocks = await tx.block.findMany({ where: { OR: [{ blockerId: guestId }, { blockedId: guestId }] } });
  const adopted = (id: string): string => (id === guestId ? userId : id);
  await tx.block.createMany({
    data: blocks
      .map((block) => ({ blockerId: adopted(block.blockerId), blockedId: adopted(block.blockedId) }))
      .filter((block) => block.blockerId !== block.blockedId),
    skipDuplicates: true,
  });
  await guestAdopted.publish(site, tx, adoption);
  await tx.link.deleteMany({ where: { userId: guestId, purpose: "guestClaim" } });
  await tx.user.deleteMany({ where: { id: guestId, seats: { none: {} } } });
  signalAccountChange(site, tx);
}

/** The guest who last asked for a sign-in link to this address. Anybody can ask, so its owner has the last word. */
export async function findClaimingGuest(db: Db, now: Date, email: string): Promise<User | null> {
  const claim = await db.link.findFirst({
    where: {
      purpose: "guestClaim",
      email,
      expiresAt: { gt: now },
      user: { isGuest: true, suspendedAt: null, OR: [{ seats: { some: {} } }, { memberships: { some: {} } }] },
    },
    orderBy: { expiresAt: "desc" },
    include: { user: true },
  });
  return claim?.user ?? null;
}
