import { type Sight, showEvent } from "@/games/events";
import type { GameEvent, Typed } from "@/games/game";
import type { LoggedEvent } from "./schemas";
import type { StoredMatch, StoredSeat } from "./stored-match";

export interface EventBatch {
  readonly revision: number;
  readonly events: readonly GameEvent<Typed>[];
}

/** The start of a player's latest turn, or of the current turn for a spectator. */
export const recapFrom = (match: StoredMatch, seat: StoredSeat | undefined): number =>
  seat?.turnStartRevision ?? match.turnBeganAfter + 1;

/** The first revision whose faces this viewer may see again. */
function recalledFrom(match: StoredMatch, seat: StoredSeat | undefined): number {
  if (!seat || match.recall === "recap") return recapFrom(match, seat);
  return match.recall === "once" ? Math.max(seat.seenRevision + 1, recapFrom(match, seat)) : 0;
}

/** Every event that leaves the server passes through here. */
export function recallEvents(
  match: StoredMatch,
  seat: StoredSeat | undefined,
  batches: readonly EventBatch[],
): LoggedEvent[] {
  const from = recalledFrom(match, seat);
  return batches.flatMap(({ revision, events }) => {
    const sight: Sight = match.status === "finished" ? "all" : revision >= from ? "shown" : "faceless";
    return events.map((event) => ({ ...showEvent(event, seat?.number ?? null, sight), revision }));
  });
}
