import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset, Variant } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { isWorkshopOpen } from "@/server/rulesets/access";

export const OBSTACLES = ["closed", "signedOut", "guest", "unconfirmed"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** What keeps this visitor from making variants, if anything. Nothing keeps an admin. */
export async function findWorkshopObstacle(db: Db, caller: Caller | null): Promise<Obstacle | null> {
  if (caller?.isAdmin) return null;
  if (!(await isWorkshopOpen(db))) return "closed";
  if (!caller) return "signedOut";
  if (caller.isGuest) return "guest";
  return caller.email === null ? "unconfirmed" : null;
}

export async function requireWorkshop(db: Db, caller: Caller): Promise<void> {
  const obstacle = await findWorkshopObstacle(db, caller);
  if (obstacle === "closed") throw new Refusal("FORBIDDEN", message("variants:error.closed"));
  if (obstacle) throw new Refusal("FORBIDDEN", message("variants:error.needsAccount"));
}

export const noSuchVariant = (): Refusal => new Refusal("NOT_FOUND", message("variants:error.notFound"));

/** Somebody else's is refused just like one that does not exist, to an admin too. */
export async function requireOwnVariant(db: Db, caller: Caller, id: string): Promise<Variant> {
  const variant = await db.variant.findFirst({ where: { id, ownerId: caller.id } });
  if (!variant) throw noSuchVariant();
  return variant;
}

export type VariantVersion = Ruleset & { readonly variant: Variant };

/** Null for a ruleset that is no version of a variant. It checks no rights. */
export async function findVersion(db: Db, rulesetId: string): Promise<VariantVersion | null> {
  const row = await db.ruleset.findUnique({ where: { id: rulesetId }, include: { variant: true } });
  return row?.variant ? { ...row, variant: row.variant } : null;
}

export async function requireOwnVersion(db: Db, caller: Caller, rulesetId: string): Promise<VariantVersion> {
  const version = await findVersion(db, rulesetId);
  if (version?.variant.ownerId !== caller.id) throw noSuchVariant();
  return version;
}

export function requireNotTakenDown({ takedownReason }: Variant): void {
  if (takedownReason !== null) {
    throw new Refusal("FORBIDDEN", message("variants:error.takenDown", { reason: takedownReason }));
  }
}
