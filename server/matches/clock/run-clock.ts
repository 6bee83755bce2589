import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { saveDowntime } from "../store/change-match";
import { dueClockEntry } from "../store/due";
import { makeEntry } from "../store/make-entry";
import { reloadMatch, type StoredMatch } from "../store/stored-match";
import { loadVisibleMatch } from "../views/access";

/** Stores the downtime that the match is owed, and whatever the game's clock has done by now. */
export async function runClock(site: Site, loaded: StoredMatch): Promise<StoredMatch> {
  let match = loaded;
  for (;;) {
    if (match.owedMs !== 0) match = await saveDowntime(site, match.id);
    const entry = dueClockEntry(match, site.now());
    if (!entry) return match;
    match = (await makeEntry(site, match, entry, "steering"))?.match ?? (await reloadMatch(site.db, match.id));
  }
}

/** Every look at a running match goes through here, so that asking late shows nothing that time has taken away. */
export const loadCurrentMatch = async (site: Site, caller: Caller, id: string): Promise<StoredMatch> =>
  runClock(site, await loadVisibleMatch(site.pool, caller, id));
