import { type Sight, showEvent } from "@/games/engine/events";
import type { Recall } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import type { EventBatch } from "../store/events";
import type { StoredMatch, StoredSeat } from "../store/stored-match";
import type { LoggedEvent } from "./schemas";

/** A match opens at its end; an attempt at a deal that others are still playing, when its policy says. */
export const isOpened = (site: Site, { status, policy }: StoredMatch): boolean =>
  status === "finished" && (policy.opensAt === null || site.now() >= new Date(policy.opensAt));

export const seesBoard = (site: Site, match: StoredMatch, seat: StoredSeat | undefined): boolean =>
  match.status === "playing" ? seat !== undefined || match.policy.audience !== "players" : isOpened(site, match);

/** The start of a player's latest turn, or of the current turn for a spectator. */
export const recapFrom = (match: StoredMatch, seat: StoredSeat | undefined): number =>
  seat?.turnStartRevision ?? match.turnBeganAfter + 1;

export const recallOf = (match: StoredMatch, seat: StoredSeat | undefined): Recall =>
  seat?.hasOpenRecall ? "open" : match.recall;

/** Anybody may be looking at a covered device, and each player will get their own recap, so it is shown no face. */
const isUnderCover = ({ policy, status }: StoredMatch, seat: StoredSeat | undefined): boolean =>
  policy.device === "cover" && status === "playing" && !seat;

/** The present state leaves the server only through here. */
export function presentView(site: Site, match: StoredMatch, seat: StoredSeat | undefined): unknown {
  if (!seesBoard(site, match, seat)) return null;
  const { game, state } = match;
  return isUnderCover(match, seat) ? game.pastView(state, null) : game.view(state, seat?.number ?? null);
}

/** The first revision whose faces this viewer may see again. */
function recalledFrom(match: StoredMatch, seat: StoredSeat | undefined): number {
  if (match.policy.isSolo) return Infinity;
  const recall = recallOf(match, seat);
  if (!seat || recall === "recap") return recapFrom(match, seat);
  return recall === "once" ? Math.max(seat.seenRevision + 1, recapFrom(match, seat)) : 0;
}

/**
 * Even without faces, an attempt's events tell which places match. So until it opens, only its player gets them, and
 * only while it runs.
 */
const isLogSealed = (site: Site, match: StoredMatch, seat: StoredSeat | undefined): boolean =>
  match.policy.opensAt !== null && !seesBoard(site, match, seat);

function showEvents(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  batches: readonly EventBatch[],
  from = recalledFrom(match, seat),
): LoggedEvent[] {
  return batches.flatMap(({ revision, events }) => {
    const isRecalled = revision >= from && !isUnderCover(match, seat);
    const sight: Sight = isOpened(site, match) ? "all" : isRecalled ? "shown" : "faceless";
    return events.map((event) => ({ ...showEvent(event, seat?.number ?? null, sight), revision }));
  });
}

/** Every event that leaves the server passes through here, or through `recallReply`. */
export function recallEvents(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  batches: readonly EventBatch[],
  from?: number,
): LoggedEvent[] {
  return isLogSealed(site, match, seat) ? [] : showEvents(site, match, seat, batches, from);
}

/**
 * Every earlier state that leaves the server before the end passes through here. It shows no face on the board. It
 * shows the viewer's hand only if all the events since are recalled, so that a tile which has left it is no news.
 */
export function recallView(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  revision: number,
  state: unknown,
  from = recalledFrom(match, seat),
): unknown {
  const isRecalled = revision + 1 >= from || isOpened(site, match);
  return match.game.pastView(state, seat && isRecalled ? seat.number : null);
}

/** A solo run has no recap: a move's faces are in its reply, and in a repeat of it only while nothing has followed. */
export function recallReply(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  batch: EventBatch,
): LoggedEvent[] {
  const from = seat && match.policy.isSolo ? Math.max(match.revision, seat.seenRevision + 1) : undefined;
  if (isLogSealed(site, match, seat) && batch.revision !== match.revision) return [];
  return showEvents(site, match, seat, [batch], from);
}
