import type { Typed } from "@/games/engine/game";
import type { LoggedEvent, MatchView, MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode, isUnanswered } from "../api/errors";
import { noteServerTime } from "../ui/server-clock";
import { addScenes, addSeen, type FeedOf, mergeUpdate } from "./feed";
import type { MatchSession, MatchState } from "./session";

const RESENDS = 2;
const RESEND_MS = 700;

export type RemoteFeed = FeedOf<MatchView & MatchState>;
type Update = MatchView & { readonly events?: readonly LoggedEvent[]; readonly isRestored?: boolean };

export const stateOf = ({ events: _, view, rules, ...match }: Update): RemoteFeed["match"] => ({
  ...match,
  // A board follows the recall of the seat that looks at it.
  recall: match.status !== "open" && match.players[match.you ?? -1]?.hasOpenRecall ? "open" : match.recall,
  view,
  rules,
});

export interface RemoteSource extends Pick<MatchSession, "send" | "acknowledge" | "loadScenes" | "catchUp"> {
  current(): RemoteFeed;
  clock(): number;
  /** `known` is a revision that the page had before it asked. */
  accept(update: Update, known?: number): void;
}

/** The server knows a repeated move, so one that got no answer can be sent again. */
async function withResends(send: () => Promise<MatchWithEvents>): Promise<MatchWithEvents> {
  for (let resends = 0; ; resends++) {
    try {
      return await send();
    } catch (error) {
      if (!isUnanswered(error) || resends === RESENDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

/** A revision goes back only when a backup has been restored, and then nothing that the page holds is true. */
function startAgainIfRestored({ revision, isRestored }: Pick<Update, "revision" | "isRestored">, known: number): void {
  if (isRestored || revision < known) location.reload();
}

/** Makes a match's requests, and merges their replies into one feed. */
export function createRemoteSource(start: RemoteFeed, onChange: (feed: RemoteFeed) => void): RemoteSource {
  const { id } = start.match;
  let feed = start;
  let heardAt: number | null = null;

  function change(next: RemoteFeed): void {
    feed = next;
    onChange(feed);
  }

  function merge(update: Update, isFuller: boolean): void {
    noteServerTime(update.now);
    if (update.revision >= feed.match.revision) heardAt = performance.now();
    change(mergeUpdate(feed, stateOf(update), update.events, isFuller));
  }

  function accept(update: Update, known = 0): void {
    startAgainIfRestored(update, known);
    merge(update, update.status === "finished");
  }

  async function catchUp(): Promise<void> {
    const { revision } = feed.match;
    accept(await api.match.since.query({ id, after: feed.log.at(-1)?.revision ?? 0 }), revision);
  }

  async function send(move: Typed): Promise<readonly LoggedEvent[]> {
    const { version } = feed.match;
    try {
      const reply = await withResends(() => api.match.move.mutate({ id, version, move }));
      merge(reply, true);
      return reply.events;
    } catch (error) {
      const code = errorCode(error);
      if (code === "CONFLICT" || code === "BAD_REQUEST") await catchUp().catch(() => {});
      throw error;
    }
  }

  async function acknowledge(revision: number): Promise<number> {
    const { you, revision: known } = feed.match;
    if (you === null) return known;
    const seen = await api.match.seen.mutate({ id, revision });
    startAgainIfRestored(seen, known);
    change(addSeen(feed, seen.seenRevision));
    return seen.revision;
  }

  async function loadScenes(from: number): Promise<void> {
    const scenes = await api.match.scenes.query({ id, from });
    change(
      addScenes(
        feed,
        scenes.map(({ view, ...scene }) => ({ ...scene, view })),
      ),
    );
  }

  return {
    current: () => feed,
    clock: () => (feed.match.clock ?? 0) + (heardAt === null ? 0 : performance.now() - heardAt),
    accept,
    catchUp,
    send,
    acknowledge,
    loadScenes,
  };
}
