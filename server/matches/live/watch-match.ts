import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { getMatchSince } from "../play/read-match";
import type { Change } from "../store/events";
import { requireVisible, seatOf } from "../views/access";
import { presentMatch } from "../views/present";
import { recallEvents } from "../views/recall";
import type { MatchUpdate, MatchWithEvents } from "../views/schemas";
import type { Hub } from "./hub";
import { hasGoneBack, Watcher } from "./watcher";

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
export async function* watchMatch(site: Site, hub: Hub, watch: Watch): AsyncGenerator<MatchUpdate> {
  const { id, caller, identify, signal } = watch;
  const watcher = new Watcher(caller.id, watch.after);

  async function update(viewer: Caller): Promise<MatchUpdate> {
    const { sent } = watcher;
    const match =
      presentChanges(site, viewer, sent.revision, watcher.take()) ??
      (await getMatchSince(site, viewer, id, sent.revision));
    watcher.sent = { revision: match.revision, version: match.version };
    if (!hasGoneBack(sent, match)) return match;
    watcher.doubt();
    return { ...match, isRestored: true };
  }

  const closeStream = site.traffic.openStream(caller.id);
  // Before the first read, so that no change falls between the two.
  const unwatch = hub.watch(id, watcher);
  signal?.addEventListener("abort", () => watcher.stop());
  try {
    yield await update(caller);
    while (!signal?.aborted && (await watcher.wait())) {
      const { revision } = watcher.sent;
      const match = await update(await identify());
      if (match.isRestored || match.revision > revision) yield match;
    }
  } finally {
    unwatch();
    closeStream();
  }
}
