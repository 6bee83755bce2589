import { on } from "node:events";
import type { Caller } from "../accounts/authenticate";
import { getMatchSince } from "../matches/read-match";
import type { MatchWithEvents } from "../matches/schemas";
import type { Site } from "../site";
import type { Hub } from "./hub";

interface Watch {
  readonly id: string;
  readonly after: number;
  /** Asked again before each update, so that a stream ends with its sign-in. */
  readonly identify: () => Promise<Caller>;
  readonly signal: AbortSignal | undefined;
}

/** Yields the match at once and after each change, with the events since the update before. */
export async function* watchMatch(site: Site, hub: Hub, watch: Watch): AsyncGenerator<MatchWithEvents> {
  const { id, identify, signal } = watch;
  // Before the id becomes an event's name: "error" and "newListener" mean something to an emitter.
  let update = await getMatchSince(site, await identify(), id, watch.after);
  if (signal?.aborted) return;
  const changes = on(hub.revisions, update.id, { signal });
  try {
    // The match may have changed between that read and listening.
    const current = await site.db.match.findUnique({ where: { id }, select: { revision: true } });
    if (current && current.revision > update.revision) hub.revisions.emit(id, current.revision);
    yield update;
    for await (const [revision] of changes) {
      if (revision <= update.revision) continue;
      update = await getMatchSince(site, await identify(), id, update.revision);
      yield update;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await changes.return?.();
  }
}
