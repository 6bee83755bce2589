import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { getMatchSince } from "../play/read-match";
import type { Change } from "../store/events";
import { requireVisible, seatOf } from "../views/access";
import { presentMatch } from "../views/present";
import { recallEvents } from "../views/recall";
import type { MatchWithEvents } from "../views/schemas";
import type { Hub } from "./hub";
import { Watcher } from "./watcher";

interface Watch {
  readonly id: string;
  readonly after: number;
  readonly caller: Caller;
  /** Asked again before each update, so that a stream ends with its sign-in. */
  readonly identify: () => Promise<Caller>;
  readonly signal: AbortSignal | undefined;
}

/** Null unless `changes` are all that has happened since `after`. */
function presentChanges(site: Site, caller: Caller, after: number, changes: readonly Change[]): MatchWithEvents | null {
  const match = changes.at(-1)?.match;
  if (!match || changes.some(({ batch }, index) => batch.revision !== after + 1 + index)) return null;
  const seat = seatOf(requireVisible(match, caller), caller);
  // A spectator who is there sees the move that ends a turn, though a moment later it is no longer the current turn's.
  const from = !seat && !match.policy.isSolo ? after + 1 : undefined;
  const batches = changes.map(({ batch }) => batch);
  return Object.assign(presentMatch(site, match, caller), { events: recallEvents(site, match, seat, batches, from) });
}

/** Yields the match at once and after each change, with the events since the update before. */
export async function* watchMatch(site: Site, hub: Hub, watch: Watch): AsyncGenerator<MatchWithEvents> {
  const { id, caller, identify, signal } = watch;
  let sent = watch.after;
  async function update(viewer: Caller, changes: readonly Change[]): Promise<MatchWithEvents> {
    const fresh = changes.filter(({ batch }) => batch.revision > sent);
    const match = presentChanges(site, viewer, sent, fresh) ?? (await getMatchSince(site, viewer, id, sent));
    sent = match.revision;
    return match;
  }

  const closeStream = site.traffic.openStream(caller.id);
  // Before the first read, so that no change falls between the two.
  const watcher = new Watcher(caller.id);
  const unwatch = hub.watch(id, watcher);
  signal?.addEventListener("abort", () => watcher.stop());
  try {
    yield await update(caller, []);
    while (!signal?.aborted && (await watcher.waitPast(sent))) yield await update(await identify(), watcher.take());
  } finally {
    unwatch();
    closeStream();
  }
}
