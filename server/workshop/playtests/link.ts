import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Playtest } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newToken } from "@/server/platform/tokens";
import { findUnplayable, requirePlayable } from "@/server/rulesets/access";
import { requireOwnVersion, type VariantVersion } from "../variants/access";
import { explain } from "./access";
import type { PlaytestLink } from "./schemas";

/** Holds the version's row until the transaction ends, so that people who come at once get one link, table or challenge. */
export async function lockPlaytest(tx: Db, { id: rulesetId, variant }: VariantVersion): Promise<Playtest> {
  await tx.playtest.createMany({ data: { rulesetId, variantId: variant.id }, skipDuplicates: true });
  await tx.$executeRaw`SELECT 1 FROM "Playtest" WHERE "rulesetId" = ${rulesetId} FOR UPDATE`;
  return tx.playtest.findUniqueOrThrow({ where: { rulesetId } });
}

export async function getLink({ db }: Site, t: Translator, owner: Caller, rulesetId: string): Promise<PlaytestLink> {
  const version = await requireOwnVersion(db, owner, rulesetId);
  const playtest = await db.playtest.findUnique({ where: { rulesetId } });
  return { code: playtest?.code ?? null, obstacle: explain(t, await findUnplayable(db, owner, version)) };
}

/** Returns the version's link, and makes one if there is none. `renew` replaces the link and its shared challenge. */
export async function openLink(
  site: Site,
  owner: Caller,
  { rulesetId, renew }: { rulesetId: string; renew: boolean },
): Promise<{ code: string }> {
  const version = await requireOwnVersion(site.db, owner, rulesetId);
  await requirePlayable(site.db, owner, version);
  async function open(tx: Db): Promise<{ code: string }> {
    const { code: current } = await lockPlaytest(tx, version);
    if (current && !renew) return { code: current };
    const code = newToken();
    await tx.playtest.update({ where: { rulesetId }, data: { code, ...(renew && { challengeId: null }) } });
    return { code };
  }
  return withinLimits(site.limits, [["playtestLinksByUser", owner.id]], () => transact(site, open));
}

/** Matches and challenges that the link has already led to go on. */
export async function stopLink({ db }: Site, owner: Caller, rulesetId: string): Promise<void> {
  await requireOwnVersion(db, owner, rulesetId);
  await db.playtest.updateMany({ where: { rulesetId }, data: { code: null, challengeId: null } });
}
