import { on } from "node:events";
import type { Caller } from "../accounts/authenticate";
import { requireVisible, seatOf } from "../matches/access";
import { presentMatch } from "../matches/present";
import { getMatchSince } from "../matches/read-match";
import { recallEvents } from "../matches/recall";
import type { MatchWithEvents } from "../matches/schemas";
import type { Change } from "../signals";
import type { Site } from "../site";
import type { Hub } from "./hub";

interface Watch {
  readonly id: string;
  readonly after: number;
  readonly caller: Caller;
  /** Asked again before each update, so that a stream ends with its sign-in. */
  readonly identify: () => Promise<Caller>;
  readonly signal: AbortSignal | undefined;
}

function presentChange(site: Site, caller: Caller, { match, batch }: Change): MatchWithEvents {
  const events = recallEvents(site, requireVisible(match, caller), seatOf(match, caller), [batch]);
  return { ...presentMatch(site, match, caller), events };
}

async function* follow(
  site: Site,
  hub: Hub,
  { id, after, caller, identify, signal }: Watch,
): AsyncGenerator<MatchWithEvents> {
  // Before the id becomes an event's name: "error" and "newListener" mean something to an emitter.
  const first = await getMatchSince(site, caller, id, after);
  let sent = first.revision;
  if (signal?.aborted) return;
  const changes = on(hub.revisions, id, { signal }) as AsyncIterableIterator<[number, Change?]>;
  try {
    // The match may have changed between that read and listening.
    const current = await site.db.match.findUnique({ where: { id }, select: { revision: true } });
    if (current && current.revision > sent) hub.revisions.emit(id, current.revision);
    yield first;
    for await (const [revision, change] of changes) {
      if (revision <= sent) continue;
      const viewer = await identify();
      const update =
        change && revision === sent + 1
          ? presentChange(site, viewer, change)
          : await getMatchSince(site, viewer, id, sent);
      sent = update.revision;
      yield update;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await changes.return?.();
  }
}

/** Yields the match at once and after each change, with the events since the update before. */
export async function* watchMatch(site: Site, hub: Hub, watch: Watch): AsyncGenerator<MatchWithEvents> {
  const close = site.traffic.openStream(watch.caller.id);
  try {
    yield* follow(site, hub, watch);
  } finally {
    close();
  }
}
