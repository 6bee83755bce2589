import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { dueClockEntry } from "../store/due";
import { makeEntry } from "../store/make-entry";
import type { StoredMatch } from "../store/stored-match";
import { loadVisibleMatch, reloadMatch } from "../views/access";

/** Stores whatever the game's clock has done by now. */
export async function runClock(site: Site, loaded: StoredMatch): Promise<StoredMatch> {
  let match = loaded;
  for (let entry = dueClockEntry(match, site.now()); entry; entry = dueClockEntry(match, site.now())) {
    match = (await makeEntry(site, match, entry, "steering"))?.match ?? (await reloadMatch(site.db, match.id));
  }
  return match;
}

/** Every look at a running match goes through here, so that asking late shows nothing that time has taken away. */
export const loadCurrentMatch = async (site: Site, caller: Caller, id: string): Promise<StoredMatch> =>
  runClock(site, await loadVisibleMatch(site.db, caller, id));
