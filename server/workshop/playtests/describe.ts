import type { Caller } from "@/server/accounts/authenticate";
import type { Visit } from "@/server/challenges/describe-challenge";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { SITE_SCOPE } from "@/server/rulesets/access";
import { requireReadableRuleset, summariseRuleset } from "@/server/rulesets/list-rulesets";
import { presentRuleset } from "@/server/rulesets/present-ruleset";
import { noSuchVariant } from "../variants/access";
import { type Entrance, enterPlaytest, explain, findPlayedVersion, findPlaytestObstacle } from "./access";
import { findOpenChallenge } from "./challenge";
import type { PlaytestOffer, PlaytestView } from "./schemas";
import { findOpenTable } from "./tables";

async function describe({ site, caller, t }: Visit, ruleset: Ruleset): Promise<PlaytestView> {
  const played = await findPlayedVersion(site.db, ruleset);
  return {
    rulesetId: ruleset.id,
    game: ruleset.game,
    name: ruleset.name,
    version: ruleset.version,
    designer: played?.variant.owner.name ?? null,
    isYours: played !== null && played.variant.ownerId === caller?.id,
    pitch: played?.variant.pitch ?? "",
    notes: played?.description ?? "",
    differences: presentRuleset(t, summariseRuleset(ruleset)).differences,
  };
}

/** For the lobby, table, invitation or challenge of a playtest. */
export async function describePlaytest(visit: Visit, rulesetId: string): Promise<PlaytestView> {
  const ruleset = await requireReadableRuleset(visit.site.db, visit.caller, rulesetId);
  if (ruleset.scope === SITE_SCOPE) throw noSuchVariant();
  return describe(visit, ruleset);
}

async function findOwnMatch(db: Db, caller: Caller, rulesetId: string): Promise<string | null> {
  const seat = await db.seat.findFirst({
    where: { userId: caller.id, rulesetId, status: { in: ["open", "playing"] } },
    orderBy: { listedAt: "desc" },
    select: { matchId: true },
  });
  return seat?.matchId ?? null;
}

export async function describeOffer(visit: Visit, entrance: Entrance): Promise<PlaytestOffer> {
  const { site, caller, t } = visit;
  const { db } = site;
  const version = await enterPlaytest(db, caller, entrance);
  const table = await findOpenTable(db, caller, version.id);
  return {
    ...(await describe(visit, version)),
    seats: summariseRuleset(version).seats,
    obstacle: explain(t, await findPlaytestObstacle(db, caller, version)),
    table: table ? { seats: table.seats, seated: table.seated } : null,
    hasChallenge: (await findOpenChallenge(site, db, version.id)) !== null,
    ownMatchId: caller && (await findOwnMatch(db, caller, version.id)),
  };
}
