import type { Site } from "../site";
import { reloadMatch } from "./change-table";
import { dueAt, timeoutAt } from "./due";
import { makeEntry } from "./make-entry";
import { runClock } from "./run-clock";
import { timeIn } from "./stored-match";

/** Does what is due. Any number of instances may try at once: each write is guarded by the revision that was read. */
export async function attendMatch(site: Site, id: string): Promise<void> {
  const match = await runClock(site, await reloadMatch(site.db, id));
  const [now, timeout] = [site.now(), timeoutAt(match)];
  if (match.turn !== null && timeout && timeout <= now) {
    await makeEntry(site, match, { by: match.turn, at: timeIn(match, now), move: { type: "timeout" } }, "steering");
  } else {
    await site.db.match.updateMany({ where: { id, revision: match.revision }, data: { dueAt: dueAt(match) } });
  }
}
