import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Adoption } from "@/server/accounts/events";
import { loadVisibleMatch, requireSeat } from "@/server/matches/views/access";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { requireRuleset } from "@/server/rulesets/list-rulesets";
import { findPlayedVersion, type PlayedVersion } from "./access";
import type { Answers } from "./schemas";

const UNANSWERED = { fun: null, clarity: null, length: null, comment: "" } as const satisfies Answers;

/** The version that a player may give feedback on after this match, or why there is none. */
async function findSubject(db: Db, caller: Caller, matchId: string): Promise<PlayedVersion | Refusal> {
  const match = await loadVisibleMatch(db, caller, matchId);
  requireSeat(match, caller);
  if (!match.policy.isPlaytest) return new Refusal("BAD_REQUEST", message("playtest-api:notPlaytest"));
  if (match.status !== "finished") return new Refusal("BAD_REQUEST", message("playtest-api:notFinished"));
  const version = await findPlayedVersion(db, await requireRuleset(db, match.ruleset.id));
  if (!version) return new Refusal("CONFLICT", message("playtest-api:gone"));
  const isBlocked = (await findBlocked(db, caller.id)).includes(version.variant.ownerId);
  return isBlocked ? new Refusal("FORBIDDEN", message("playtest-api:blocked")) : version;
}

/** Null if the caller can give none. */
export async function getOwnFeedback({ db }: Site, caller: Caller, matchId: string): Promise<Answers | null> {
  if ((await findSubject(db, caller, matchId)) instanceof Refusal) return null;
  return (await db.feedback.findFirst({ where: { matchId, userId: caller.id } })) ?? UNANSWERED;
}

/** Changes only the answers that are given. Feedback with no answer left is removed. */
export async function giveFeedback(
  site: Site,
  caller: Caller,
  matchId: string,
  given: Partial<Answers>,
): Promise<Answers> {
  const version = await findSubject(site.db, caller, matchId);
  if (version instanceof Refusal) throw version;
  const key = { matchId, userId: caller.id };
  const subject = { rulesetId: version.id, variantId: version.variant.id };
  const changes = { ...given, updatedAt: site.now(), isNew: caller.id !== version.variant.ownerId };
  async function save(tx: Db): Promise<Answers> {
    const saved = await tx.feedback.upsert({
      where: { matchId_userId: key },
      create: { id: newId(), ...key, ...subject, ...changes },
      update: changes,
    });
    await tx.feedback.deleteMany({ where: { ...key, ...UNANSWERED } });
    return saved;
  }
  return withinLimits(site.limits, [["feedbackByUser", caller.id]], () => transact(site, save));
}

/** It runs before the seats move. Where the account has a seat of its own in the match, the feedback stays the guest's. */
export async function adoptFeedback(_site: Site, tx: Db, { guestId, userId }: Adoption): Promise<void> {
  await tx.feedback.updateMany({
    where: { userId: guestId, match: { seats: { none: { userId } } } },
    data: { userId },
  });
}
