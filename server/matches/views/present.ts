import { hasLeft } from "@/games/engine/play";
import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { unreadySeats } from "../store/deadlines";
import { timerTime } from "../store/due";
import { nameOf, type StoredMatch, saltsOf, standingIn, timeIn } from "../store/stored-match";
import { isFor, seatOf } from "./access";
import { isOpened, recapFrom } from "./recall";
import type { MatchSummary, MatchView } from "./schemas";

// The only way out for a match. Each field is named, so a new secret stays secret by default.

export function summariseMatch(match: StoredMatch, caller: Caller | null): MatchSummary {
  const { game, state, ruleset, status } = match;
  const own = seatOf(match, caller);
  const unready = unreadySeats(match);
  return {
    id: match.id,
    game: game.id,
    status,
    you: own?.number ?? null,
    turn: match.turn,
    scores: state === null || status === "cancelled" ? match.seats.map(() => 0) : game.scores(state),
    seats: match.seatCount,
    players: match.seats.map((seat) => ({
      key: seat.joinedAtRevision,
      name: nameOf(seat),
      userId: seat.userId,
      isHost: !!seat.userId && seat.userId === match.hostId,
      isBot: seat.bot !== null,
      isGuest: seat.isGuest,
      isReady: !unready.includes(seat),
      hasLeft: hasLeft(match, seat.number),
    })),
    outcome: standingIn(match),
    ruleset: { id: ruleset.id, name: ruleset.name, version: ruleset.version },
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    deadlineAt: match.deadlineAt?.toISOString() ?? null,
    isPublic: match.isPublic,
    isRated: match.isRated,
    dailyOn: match.dailyOn,
    unread: own ? match.chatLength - own.chatRead : 0,
    createdAt: match.createdAt.toISOString(),
    updatedAt: match.updatedAt.toISOString(),
  };
}

export function presentMatch(site: Site, match: StoredMatch, caller: Caller | null): MatchView {
  const seat = seatOf(match, caller);
  const [isPlaying, opened] = [match.status === "playing", isOpened(site, match)];
  // Far quicker than a spread, for an object of this size.
  return Object.assign(summariseMatch(match, caller), {
    version: match.version,
    revision: match.revision,
    seenRevision: seat?.seenRevision ?? match.revision,
    recapFrom: recapFrom(match, seat),
    clock: isPlaying && Number.isFinite(timerTime(match)) ? timeIn(match, site.now()) : null,
    rules: match.ruleset.rules,
    view: (isPlaying && (seat || !match.dailyOn)) || opened ? match.game.view(match.state, seat?.number ?? null) : null,
    invitations: match.invitations.map((invitation) => ({
      id: invitation.id,
      to: invitation.name ?? (caller?.id === match.hostId ? invitation.email : null),
      declined: invitation.declined,
      yours: caller !== null && isFor(invitation, caller),
    })),
    inviteCode: seat && match.status === "open" ? match.inviteCode : null,
    shareCode: seat ? match.shareCode : null,
    rematchId: seat ? match.rematchId : null,
    chatLength: seat ? match.chatLength : 0,
    commitment: match.commitment,
    seed: opened ? match.seed : null,
    salts: opened ? saltsOf(match) : null,
  });
}
