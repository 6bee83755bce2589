import { LRUCache } from "lru-cache";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { MINUTE } from "@/server/platform/time";
import type { StoredMatch } from "./stored-match";

/**
 * Spares a move its read. Nothing here is trusted for a write: the move's own statement checks the match's revision,
 * and a move that fails on cached data is tried again without it.
 */
export const matchCache: (site: Site) => LRUCache<string, StoredMatch> = perSite(({ signals }) => {
  const matches = new LRUCache<string, StoredMatch>({ max: 2000, ttl: MINUTE });
  signals.on("accountChanged", () => matches.clear());
  signals.on("matchChanged", (id, _revision, change) => (change ? matches.set(id, change.match) : matches.delete(id)));
  return matches;
});
