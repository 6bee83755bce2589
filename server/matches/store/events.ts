import type { GameEvent, Typed } from "@/games/engine/game";
import type { Standing } from "@/games/engine/play";
import { defineEvent, type SiteEvent } from "@/server/platform/events";
import type { StoredMatch } from "./stored-match";

export interface EventBatch {
  readonly revision: number;
  readonly events: readonly GameEvent<Typed>[];
}

/** An entry that this instance has just stored, with the match as it left it. */
export interface Change {
  readonly match: StoredMatch;
  readonly batch: EventBatch;
}

declare module "@/server/platform/signals" {
  interface SignalMap {
    matchChanged: [matchId: string, revision: number, change?: Change];
    matchDue: [at: Date | null];
  }
}

export interface MatchResult {
  readonly match: StoredMatch;
  readonly standing: Standing;
}

/** Published in the transaction of the entry that ends the match, so a result counts exactly once. */
export const matchFinished: SiteEvent<MatchResult> = defineEvent();
