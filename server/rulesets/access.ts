import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Prisma, Ruleset } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";

export type Reader = Pick<Caller, "id" | "isAdmin">;
type Scoped = Pick<Ruleset, "id" | "scope">;

/** The scope of every ruleset that does not come from a variant. */
export const SITE_SCOPE = "";

/** Not taken down, and its owner is not suspended. */
export const IN_GOOD_STANDING = {
  takedownReason: null,
  owner: { suspendedAt: null },
} as const satisfies Prisma.VariantWhereInput;

export const isWorkshopOpen = async (db: Db): Promise<boolean> =>
  (await db.siteState.findUnique({ where: { id: 1 }, select: { isWorkshopOpen: true } }))?.isWorkshopOpen ?? true;

/** The variants whose pages the reader may open: their own and the shared ones, or for an admin all. */
export function visibleTo(reader: Reader | null): Prisma.VariantWhereInput {
  if (reader?.isAdmin) return {};
  const shared = { visibility: { not: "private" }, ...IN_GOOD_STANDING } as const;
  return reader ? { OR: [shared, { ownerId: reader.id }] } : shared;
}

/** Whether the reader can see the variant that this version belongs to, and so ask for it by its id. */
export const mayChooseVersion = async (db: Db, reader: Reader | null, { scope }: Scoped): Promise<boolean> =>
  (await db.variant.count({ where: { id: scope, ...visibleTo(reader) } })) > 0;

/** Whether a playtest link, a lobby, a public or shared match or a challenge leads people to this version. */
async function isHandedOut(db: Db, { id, scope }: Scoped): Promise<boolean> {
  const OR: Prisma.RulesetWhereInput[] = [
    { playtest: { code: { not: null } } },
    { matches: { some: { OR: [{ status: "open" }, { isPublic: true }, { shareCode: { not: null } }] } } },
    { challenges: { some: {} } },
  ];
  if ((await db.ruleset.count({ where: { id, OR } })) === 0) return false;
  return (await db.variant.count({ where: { id: scope, ...IN_GOOD_STANDING } })) > 0;
}

/** People who have a seat at a version can read its rules, whatever has become of the variant. */
export async function mayReadRuleset(db: Db, reader: Reader | null, ruleset: Scoped): Promise<boolean> {
  if (ruleset.scope === SITE_SCOPE || reader?.isAdmin) return true;
  if ((await mayChooseVersion(db, reader, ruleset)) || (await isHandedOut(db, ruleset))) return true;
  if (!reader) return false;
  const seat = await db.seat.findFirst({
    where: { userId: reader.id, rulesetId: ruleset.id },
    select: { matchId: true },
  });
  return seat !== null;
}

/** A variant's id is the secret in its link, so strangers who come to its rules by a playtest must not get it. */
export async function mayLearnVariantId(db: Db, reader: Reader | null, { scope }: Scoped): Promise<boolean> {
  if (scope === SITE_SCOPE) return false;
  if (reader?.isAdmin) return true;
  const OR: Prisma.VariantWhereInput[] = [{ visibility: "listed" }, ...(reader ? [{ ownerId: reader.id }] : [])];
  return (await db.variant.count({ where: { id: scope, OR } })) > 0;
}

/** Why there can be no new match at a variant: it is gone, or the workshop is closed. Matches that exist play on. */
export async function findUnplayable(db: Db, player: Reader | null, { scope }: Scoped): Promise<Refusal | null> {
  if (scope === SITE_SCOPE) return null;
  if ((await db.variant.count({ where: { id: scope, ...IN_GOOD_STANDING } })) === 0) {
    return new Refusal("BAD_REQUEST", message("variants:error.unavailable"));
  }
  if (player?.isAdmin || (await isWorkshopOpen(db))) return null;
  return new Refusal("FORBIDDEN", message("variants:error.closed"));
}

export async function requirePlayable(db: Db, player: Reader | null, ruleset: Scoped): Promise<void> {
  const refusal = await findUnplayable(db, player, ruleset);
  if (refusal) throw refusal;
}
