import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import type { Challenge } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { findUnplayable } from "@/server/rulesets/access";
import { requireRuleset } from "@/server/rulesets/list-rulesets";
import { type ClubLink, clubGate } from "./club-gate";

/** Dailies have no limit. */
export const MOST_ATTEMPTS = 500;

export const isClosed = (site: Site, { closesAt, settledAt }: Challenge): boolean =>
  settledAt !== null || closesAt <= site.now();

export async function requireChallenge(db: Db, code: string): Promise<Challenge> {
  const challenge = await db.challenge.findUnique({ where: { id: code } });
  if (!challenge) throw new Refusal("NOT_FOUND", message("challenge-api:notFound"));
  return challenge;
}

/** Refuses anybody who is not a member. Null if there is no club. */
export async function requireClub(
  site: Site,
  db: Db,
  caller: Caller | null,
  clubId: string | null | undefined,
): Promise<ClubLink | null> {
  if (clubId === null || clubId === undefined) return null;
  const club = caller && (await clubGate(site).listClubs(db, caller.id)).find(({ id }) => id === clubId);
  if (!club) throw new Refusal("FORBIDDEN", message("challenge-api:membersOnly"));
  return club;
}

/** Why somebody who may see the challenge cannot start an attempt. Its page asks too, to offer nothing that would fail. */
export async function findObstacle(
  site: Site,
  db: Db,
  challenge: Challenge,
  caller: Caller | null,
): Promise<Refusal | null> {
  const { id: challengeId, admits, creatorId, clubId, dailyOn } = challenge;
  if (isClosed(site, challenge)) return new Refusal("CONFLICT", message("challenge-api:closed"));
  const unplayable = dailyOn ? null : await findUnplayable(db, caller, await requireRuleset(db, challenge.rulesetId));
  if (unplayable) return unplayable;
  if (admits === "confirmed" && !caller?.email) {
    return new Refusal("FORBIDDEN", message("challenge-api:confirmedOnly"));
  }
  if (admits === "unconfirmed" && caller?.email) {
    return new Refusal("FORBIDDEN", message("challenge-api:unconfirmedOnly"));
  }
  if (!dailyOn && (await db.attempt.count({ where: { challengeId } })) >= MOST_ATTEMPTS) {
    return new Refusal("CONFLICT", message("challenge-api:full", { most: MOST_ATTEMPTS }));
  }
  if (!caller) return null;
  if (creatorId && (await findBlocked(db, caller.id)).includes(creatorId)) {
    return new Refusal("FORBIDDEN", message("challenge-api:blocked"));
  }
  return (clubId && (await clubGate(site).findObstacle?.(db, challenge, caller.id))) || null;
}
