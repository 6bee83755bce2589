import { standingOf } from "@/games/play";
import type { Caller } from "../accounts/authenticate";
import type { Site } from "../site";
import { isFor, seatOf } from "./access";
import { recapFrom } from "./recall";
import type { MatchSummary, MatchView } from "./schemas";
import { nameOf, playOf, type StoredMatch, saltsOf, timeIn } from "./stored-match";

// The only way out for a match. Each field is named, so a new secret stays secret by default.

export function summariseMatch(match: StoredMatch, caller: Caller): MatchSummary {
  const { game, state, ruleset } = match;
  return {
    id: match.id,
    game: game.id,
    status: match.status,
    you: seatOf(match, caller)?.number ?? null,
    turn: match.turn,
    scores: state === null ? match.seats.map(() => 0) : game.scores(state),
    seats: match.seatCount,
    players: match.seats.map((seat) => ({ name: nameOf(seat), isHost: !!seat.userId && seat.userId === match.hostId })),
    outcome: match.status === "finished" ? standingOf(game, playOf(match)) : null,
    ruleset: { id: ruleset.id, name: ruleset.name, version: ruleset.version },
    recall: match.recall,
    createdAt: match.createdAt.toISOString(),
    updatedAt: match.updatedAt.toISOString(),
  };
}

export function presentMatch(site: Site, match: StoredMatch, caller: Caller): MatchView {
  const seat = seatOf(match, caller);
  const hasTimer = match.status === "playing" && (match.game.clock?.nextDeadline(match.state) ?? null) !== null;
  const finished = match.status === "finished";
  return {
    ...summariseMatch(match, caller),
    version: match.version,
    revision: match.revision,
    seenRevision: seat?.seenRevision ?? match.revision,
    recapFrom: recapFrom(match, seat),
    clock: hasTimer ? timeIn(match, site.now()) : null,
    rules: match.ruleset.rules,
    view: match.state === null ? null : match.game.view(match.state, seat?.number ?? null),
    invitations: match.invitations.map((invitation) => ({
      id: invitation.id,
      to: invitation.name ?? (caller.id === match.hostId ? invitation.email : null),
      declined: invitation.declined,
      yours: isFor(invitation, caller),
    })),
    inviteCode: seat && match.status === "open" ? match.inviteCode : null,
    commitment: match.commitment,
    seed: finished ? match.seed : null,
    salts: finished ? saltsOf(match) : null,
  };
}
