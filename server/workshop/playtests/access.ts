import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { findUnplayable, IN_GOOD_STANDING, mayChooseVersion } from "@/server/rulesets/access";
import { findVersion, noSuchVariant, type VariantVersion } from "../variants/access";

/** The way to a version: its playtest link, or its id if the variant is shared or the caller's own. */
export interface Entrance {
  readonly code?: string;
  readonly rulesetId?: string;
}

export async function requireVisibleVersion(db: Db, caller: Caller | null, rulesetId: string): Promise<VariantVersion> {
  const version = await findVersion(db, rulesetId);
  if (!version || !(await mayChooseVersion(db, caller, version))) throw noSuchVariant();
  return version;
}

/** People paste the whole link, too, with whatever a chat app has added to it. */
function readCode(typed: string): string {
  const text = typed.toLowerCase();
  return /\/playtest\/([a-z\d]+)/.exec(text)?.[1] ?? text;
}

export async function enterPlaytest(
  db: Db,
  caller: Caller | null,
  { code, rulesetId }: Entrance,
): Promise<VariantVersion> {
  if (code === undefined && rulesetId !== undefined) return requireVisibleVersion(db, caller, rulesetId);
  if (code === undefined || rulesetId !== undefined) {
    throw new Refusal("BAD_REQUEST", message("playtest-api:noEntrance"), "Give either code or rulesetId.");
  }
  const link = await db.playtest.findUnique({
    where: { code: readCode(code) },
    select: { ruleset: true, variant: true },
  });
  if (!link) throw new Refusal("NOT_FOUND", message("playtest-api:deadLink"));
  // What an admin has taken down is not shown, not even its name.
  if ((await db.variant.count({ where: { id: link.variant.id, ...IN_GOOD_STANDING } })) === 0) {
    throw new Refusal("NOT_FOUND", message("playtest-api:takenDown"));
  }
  return { ...link.ruleset, variant: link.variant };
}

/** Why the caller cannot start a match at a version that they can see. Pages ask too, to offer nothing that would fail. */
export async function findPlaytestObstacle(
  db: Db,
  caller: Caller | null,
  version: VariantVersion,
): Promise<Refusal | null> {
  if (caller && (await findBlocked(db, caller.id)).includes(version.variant.ownerId)) {
    return new Refusal("FORBIDDEN", message("playtest-api:blocked"));
  }
  return findUnplayable(db, caller, version);
}

export const explain = (t: Translator, obstacle: Refusal | null): string | null => obstacle && t(obstacle.reason);

export type PlayedVersion = Ruleset & {
  readonly variant: { id: string; ownerId: string; pitch: string; owner: { name: string } };
};

/** The version that a ruleset is, or is a relaxed form of. Null once its variant has been deleted or taken down. */
export async function findPlayedVersion(db: Db, { scope, version }: Ruleset): Promise<PlayedVersion | null> {
  const row = await db.ruleset.findFirst({
    where: { variantId: scope, version, variant: IN_GOOD_STANDING },
    include: { variant: { select: { id: true, ownerId: true, pitch: true, owner: { select: { name: true } } } } },
  });
  return row?.variant ? { ...row, variant: row.variant } : null;
}
