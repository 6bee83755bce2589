import { hasLeft } from "@/games/engine/play";
import type { Caller } from "@/server/accounts/authenticate";
import { displayAddress } from "@/server/accounts/identity";
import type { Site } from "@/server/platform/site";
import { awaitedSeats, awayUntil, canGiveTime, unreadySeats } from "../store/deadlines";
import { timerTime } from "../store/due";
import {
  isHeldByPerson,
  isOutOfMoves,
  nameOf,
  nextPerson,
  type StoredMatch,
  type StoredSeat,
  saltsOf,
  standingIn,
  timeIn,
} from "../store/stored-match";
import { canGiveHelp, freeSeats, invitationsFor, isFor, seatOf, seatsOf } from "./access";
import { isOpened, presentView, recapFrom } from "./recall";
import type { MatchSummary, MatchView } from "./schemas";

// The only way out for a match. Each field is named, so a new secret stays secret by default.

export function summariseMatch(match: StoredMatch, caller: Caller | null, now: Date): MatchSummary {
  const { game, state, ruleset, status } = match;
  const own = seatOf(match, caller);
  const unready = unreadySeats(match);
  const vacationEnd = (seat: StoredSeat): string | null =>
    (status === "playing" && isHeldByPerson(match, seat) && awayUntil(match, seat, now)?.toISOString()) || null;
  return {
    id: match.id,
    game: game.id,
    origin: match.origin,
    status,
    cancelCause: match.cancelCause,
    you: own?.number ?? null,
    turn: match.turn,
    device: match.policy.device && {
      hasCover: match.policy.device === "cover",
      next: nextPerson(match)?.number ?? null,
      isYours: seatsOf(match, caller).length > 0,
    },
    waitingFor: awaitedSeats(match).map(({ number }) => number),
    scores: state === null || status === "cancelled" ? match.seats.map(() => 0) : game.scores(state),
    seats: match.seatCount,
    freeSeats: status === "open" ? freeSeats(match) : 0,
    isInvited: status === "open" && !own && invitationsFor(match, caller).length > 0,
    players: match.seats.map((seat) => ({
      key: seat.joinedAtRevision,
      name: nameOf(seat),
      // On one device a name is nobody's account, not even on the owner's seat.
      userId: match.policy.device ? null : seat.userId,
      isHost: !!seat.userId && seat.userId === match.hostId,
      isBot: seat.bot !== null,
      isGuest: seat.isGuest,
      hasOpenRecall: seat.hasOpenRecall,
      isReady: !unready.includes(seat),
      hasLeft: hasLeft(match, seat.number),
      departure: match.departures.find((left) => left.seat === seat.number)?.cause ?? null,
      vacationUntil: vacationEnd(seat),
    })),
    outcome: standingIn(match),
    ruleset: { id: ruleset.id, name: ruleset.name, version: ruleset.version },
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    hasDeadlines: match.policy.deadlines !== "none",
    deadlineAt: match.deadlineAt?.toISOString() ?? null,
    isPublic: match.isPublic,
    isRated: match.isRated,
    isPlaytest: match.policy.isPlaytest,
    dailyOn: match.dailyOn,
    unread: own ? match.chatLength - own.chatRead : 0,
    createdAt: match.createdAt.toISOString(),
    updatedAt: match.updatedAt.toISOString(),
    now: now.toISOString(),
  };
}

export function presentMatch(site: Site, match: StoredMatch, caller: Caller | null): MatchView {
  const seat = seatOf(match, caller);
  const { policy } = match;
  const now = site.now();
  const isPlaying = match.status === "playing";
  const opened = isOpened(site, match);
  // Far quicker than a spread, for an object of this size.
  return Object.assign(summariseMatch(match, caller, now), {
    version: match.version,
    revision: match.revision,
    seenRevision: seat?.seenRevision ?? match.revision,
    recapFrom: recapFrom(match, seat),
    clock: isPlaying && Number.isFinite(timerTime(match)) ? timeIn(match, now) : null,
    rules: match.ruleset.rules,
    view: presentView(site, match, seat),
    invitations: match.invitations.map((invitation) => ({
      id: invitation.id,
      to:
        invitation.name ?? (invitation.email && caller?.id === match.hostId ? displayAddress(invitation.email) : null),
      declined: invitation.declined,
      yours: caller !== null && isFor(invitation, caller),
    })),
    inviteCode: seat && match.status === "open" ? match.inviteCode : null,
    shareCode: seat ? match.shareCode : null,
    rematchId: seat ? match.rematchId : null,
    hasChat: seat !== undefined && policy.hasChat,
    chatLength: seat ? match.chatLength : 0,
    seatLinkChanges: match.seatLinkChanges,
    isOutOfMoves: seat !== undefined && isHeldByPerson(match, seat) && isOutOfMoves(match),
    canGiveTime: seat !== undefined && canGiveTime(match, seat, now),
    canGiveHelp: canGiveHelp(match, caller),
    promisesHelp: policy.help === "promised",
    noShow: policy.noShow,
    closesAt: policy.closesAt,
    opensAt: policy.opensAt,
    commitment: match.commitment,
    seed: opened ? match.seed : null,
    salts: opened ? saltsOf(match) : null,
  });
}
