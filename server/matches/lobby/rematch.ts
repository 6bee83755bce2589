import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { chooseSuccessor } from "@/server/rulesets/list-rulesets";
import { changeAsPlayer } from "../play/change-as-player";
import { getMatch } from "../play/read-match";
import { changeMatch, type Decide } from "../store/change-match";
import { findMatch, nameOf, type StoredMatch } from "../store/stored-match";
import { isFor, loadVisibleMatch, requireSeat, seatOf, seatsOf } from "../views/access";
import type { MatchView } from "../views/schemas";
import { takeSeat } from "./answer-invitation";
import { createHostedMatch, type MatchPlan } from "./create-match";
import { invitationCharge } from "./invite";
import { findObstacle, findUnavailable } from "./obstacles";
import { createDeviceMatch, type LocalPlayer } from "./one-device";

/** What asking for a rematch would do now: create one, take a seat in one, or go to one that the caller is in. */
export const rematchOffer = z.enum(["create", "join", "joined"]);

type Options = Pick<MatchPlan, "salt" | "waitsForStart">;

function helpAsBefore(match: StoredMatch, caller: Caller): MatchPlan["help"] {
  if (seatOf(match, caller)?.hasOpenRecall) return "me";
  return match.seats.some(({ hasOpenRecall }) => hasOpenRecall) ? "other" : undefined;
}

const peopleAsBefore = ({ seats }: StoredMatch): LocalPlayer[] =>
  seats
    .filter(({ bot }) => bot === null)
    .sort((a, b) => a.joinedAtRevision - b.joinedAtRevision)
    .map((seat) => ({ name: nameOf(seat), hasOpenRecall: seat.hasOpenRecall }));

async function planRematch(db: Db, match: StoredMatch, caller: Caller, options: Options): Promise<MatchPlan> {
  const others = match.seats.flatMap((seat) =>
    seat.userId && seat.userId !== caller.id ? [{ userId: seat.userId, name: nameOf(seat) }] : [],
  );
  const otherIds = others.map(({ userId }) => userId);
  const unavailable = await findUnavailable(db, caller.id, otherIds);
  return {
    origin: match.origin === "practice" ? "practice" : "casual",
    ruleset: await chooseSuccessor(db, match.game, match.ruleset.id, caller),
    seats: match.seatCount,
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    isPublic: match.policy.audience === "public",
    salt: options.salt,
    waitsForStart: options.waitsForStart,
    help: helpAsBefore(match, caller),
    bots: match.seats.flatMap(({ bot }) => bot ?? []),
    invitees: others.filter(({ userId }) => !unavailable.includes(userId)),
  };
}

/** Somebody who declined may change their mind while a seat is free. A withdrawn invitation gives no such right. */
const isWelcome = (match: StoredMatch, caller: Caller): boolean =>
  match.policy.audience === "public" || match.invitations.some((invitation) => isFor(invitation, caller));

/** The unfinished rematch of `ended`, if the caller has a seat in it or can take one. */
async function findRematch(db: Db, ended: StoredMatch, caller: Caller): Promise<StoredMatch | null> {
  const next = ended.rematchId ? await findMatch(db, ended.rematchId) : null;
  if (next?.status !== "open" && next?.status !== "playing") return null;
  if (seatsOf(next, caller).length > 0) return next;
  return isWelcome(next, caller) && !(await findObstacle(db, next, caller)) ? next : null;
}

async function loadEnded({ db }: Site, caller: Caller, id: string): Promise<StoredMatch> {
  const ended = await loadVisibleMatch(db, caller, id);
  requireSeat(ended, caller);
  if (ended.status !== "finished") throw new Refusal("BAD_REQUEST", message("lobby:refusal.notFinished"));
  return ended;
}

export async function describeRematch(site: Site, caller: Caller, id: string): Promise<z.infer<typeof rematchOffer>> {
  const next = await findRematch(site.db, await loadEnded(site, caller, id), caller);
  if (!next) return "create";
  return seatsOf(next, caller).length > 0 ? "joined" : "join";
}

/** Returns the new match's id. If another player has just created one, it returns that one's. */
async function createRematch(site: Site, caller: Caller, ended: StoredMatch, options: Options): Promise<string> {
  const plan = await planRematch(site.db, ended, caller, options);
  const create = (tx: Db): Promise<StoredMatch> =>
    ended.policy.device
      ? createDeviceMatch(site, tx, caller, {
          ...plan,
          players: peopleAsBefore(ended),
          bots: plan.bots ?? [],
          recall: ended.recall,
        })
      : createHostedMatch(site, tx, caller, plan);
  const charges = [["matchesByUser", caller.id] as const, invitationCharge(caller, plan.invitees?.length ?? 0)];
  const { rematchId } = await withinLimits(site.limits, charges, () =>
    changeAsPlayer(site, caller, ended.id, async (tx, match) => {
      if (await findRematch(tx, match, caller)) return null;
      return { set: { rematchId: (await create(tx)).id } };
    }),
  );
  return rematchId ?? "";
}

/**
 * The first player to ask creates the same match again and invites the rest; each of the rest who asks takes their
 * seat. Somebody who can no longer get into that match creates another.
 */
export async function rematch(site: Site, caller: Caller, id: string, options: Options): Promise<MatchView> {
  const ended = await loadEnded(site, caller, id);
  const nextId = (await findRematch(site.db, ended, caller))?.id ?? (await createRematch(site, caller, ended, options));
  const join: Decide = (tx, next) =>
    seatsOf(next, caller).length > 0 ? null : takeSeat(site, tx, next, caller, options.salt);
  await changeMatch(site, nextId, join, { by: caller.id });
  return getMatch(site, caller, nextId);
}
