import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { chooseSuccessor } from "@/server/rulesets/list-rulesets";
import { changeAsPlayer } from "../play/change-as-player";
import { getMatch } from "../play/read-match";
import { nameOf, reloadMatch, type StoredMatch } from "../store/stored-match";
import { loadVisibleMatch, requireSeat } from "../views/access";
import type { MatchView } from "../views/schemas";
import { acceptInvitation } from "./answer-invitation";
import { createHostedMatch, type MatchPlan } from "./create-match";
import { invitationCharge } from "./invite";

async function planRematch(db: Db, match: StoredMatch, caller: Caller, salt: string): Promise<MatchPlan> {
  const others = match.seats.flatMap((seat) =>
    seat.userId && seat.userId !== caller.id ? [{ userId: seat.userId, name: nameOf(seat) }] : [],
  );
  const blocked = await findBlocked(db, caller.id);
  return {
    origin: "casual",
    ruleset: await chooseSuccessor(db, match.game, match.ruleset.id),
    seats: match.seatCount,
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    salt,
    bots: match.seats.flatMap(({ bot }) => bot ?? []),
    invitees: others.filter(({ userId }) => !blocked.includes(userId)),
  };
}

async function isOnOffer(db: Db, id: string | null): Promise<boolean> {
  return id !== null && (await db.match.count({ where: { id, status: { in: ["open", "playing"] } } })) > 0;
}

/** The first player to ask creates the same match again and invites the rest; each of the rest who asks takes their seat. */
export async function rematch(site: Site, caller: Caller, id: string, salt: string): Promise<MatchView> {
  const ended = await loadVisibleMatch(site.db, caller, id);
  requireSeat(ended, caller);
  if (ended.status !== "finished") throw new Refusal("BAD_REQUEST", "A rematch can follow only a finished match.");
  const plan = await planRematch(site.db, ended, caller, salt);
  const charges = [["matchesByUser", caller.id] as const, invitationCharge(caller, plan.invitees?.length ?? 0)];

  const offer = (): Promise<MatchView> =>
    changeAsPlayer(site, caller, id, async (tx, match) => {
      if (await isOnOffer(tx, match.rematchId)) return null;
      return { set: { rematchId: (await createHostedMatch(site, tx, caller, plan)).id } };
    });
  const { rematchId } = (await isOnOffer(site.db, ended.rematchId))
    ? ended
    : await withinLimits(site.limits, charges, offer);
  const next = await reloadMatch(site.db, rematchId ?? "");
  return next.status === "open" ? acceptInvitation(site, caller, next.id, salt) : getMatch(site, caller, next.id);
}
