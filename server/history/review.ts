import { LRUCache } from "lru-cache";
import { type Review, startReview } from "@/games/review";
import { setUpOf, walkEntries } from "@/server/matches/store/read-log";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { runLongWork } from "@/server/platform/long-work";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { requireOpened } from "./past-match";

const CACHED_BYTES = 8 * 1024 * 1024;

/** A finished match's log never changes, so neither does its review. */
const reviews = perSite(
  () =>
    new LRUCache<string, Review>({ maxSize: CACHED_BYTES, sizeCalculation: (review) => JSON.stringify(review).length }),
);

/** Its caller must bound the work, as `getReview` does. */
export async function makeReview(site: Site, match: StoredMatch): Promise<Review> {
  const cached = reviews(site).get(requireOpened(site, match).id);
  if (cached) return cached;
  const inProgress = startReview(match.game, setUpOf(match));
  for await (const entry of walkEntries(site.db, match)) inProgress.note(entry);
  const review = inProgress.finish();
  reviews(site).set(match.id, review);
  return review;
}

/** `client` is whose queue the work waits in. */
export function getReview(site: Site, client: string, match: StoredMatch): Promise<Review> {
  requireOpened(site, match);
  return runLongWork(site, client, () => makeReview(site, match));
}
