import type { GameEvent, Typed } from "@/games/engine/game";
import type { Standing } from "@/games/engine/play";
import type { CancelCause, MatchOrigin } from "@/server/platform/db/generated/client";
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
    /** The site's total downtime is not what this instance last saw. */
    downtimeChanged: [downtimeMs: number];
  }
}

export interface MatchResult {
  readonly match: StoredMatch;
  readonly standing: Standing;
}

/** Published in the transaction of the entry that ends the match, so a result counts exactly once. */
export const matchFinished: SiteEvent<MatchResult> = defineEvent();

/** Published in the transaction of the deal. */
export const matchStarted: SiteEvent<{ readonly match: StoredMatch }> = defineEvent();

/** It holds no loaded match, because a broken one can be cancelled too. */
export interface CancelledMatch {
  readonly matchId: string;
  readonly origin: MatchOrigin;
  readonly cause: CancelCause;
  /** Those who had a seat. */
  readonly userIds: readonly string[];
  /** The user who cancelled it, if one did. */
  readonly by: string | null;
}

/** It may follow `matchFinished`, since an admin can cancel a finished match that is broken. Its result must then be undone. */
export const matchCancelled: SiteEvent<CancelledMatch> = defineEvent();
