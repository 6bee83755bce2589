import { LRUCache } from "lru-cache";
import type { Caller } from "./accounts/authenticate";
import type { StoredMatch } from "./matches/stored-match";
import type { Signals } from "./signals";
import { MINUTE, SECOND } from "./time";

/**
 * What spares a move its two reads. Nothing here is trusted for a write: the move's own statement checks the match's
 * revision and the caller's right to be here, and a move that fails on cached data is tried again without it.
 */
export interface Cache {
  /** By the header that they signed in with. */
  readonly callers: LRUCache<string, Caller>;
  readonly matches: LRUCache<string, StoredMatch>;
}

export function createCache(signals: Signals): Cache {
  const callers: Cache["callers"] = new LRUCache({ max: 10_000, ttl: 5 * SECOND });
  const matches: Cache["matches"] = new LRUCache({ max: 2000, ttl: MINUTE });
  signals.on("accountChanged", () => {
    callers.clear();
    matches.clear();
  });
  signals.on("matchChanged", (id, _revision, change) => (change ? matches.set(id, change.match) : matches.delete(id)));
  return { callers, matches };
}
