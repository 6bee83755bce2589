import { useCallback, useEffect, useRef, useState } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import { usePageVisible } from "../ui/use-page-visible";
import { type Feed, mergeUpdate, startFeed, type Update } from "./feed";

const RECONNECT_MS = 2000;

/** `idle` is before the first update and while the page is hidden. The last two are final. */
export type Connection = "idle" | "live" | "lost" | "signedOut" | "shutOut";

export interface LiveMatch extends Feed {
  readonly title: string;
  readonly connection: Connection;
  /** The page is visible, and nothing has happened that it does not know of. */
  readonly isFollowing: boolean;
  /** The newest that is known, even between renders. */
  current(): Feed;
  /** The server's time in the match, carried forward from its latest word. It is only for display. */
  clock(): number;
  accept(update: Update): void;
  sendMove(version: number, move: object): Promise<MatchWithEvents>;
  /** A tutorial, of which the server knows nothing. */
  readonly isPractice?: boolean;
}

function whyDisconnected(error: unknown): Connection {
  const code = errorCode(error);
  return code === "UNAUTHORIZED" ? "signedOut" : code === "NOT_FOUND" ? "shutOut" : "lost";
}

/** Follows a match. A hidden page lets its stream go, since a browser allows a site only six over HTTP/1.1. */
export function useLiveMatch(initial: Update, title: string): LiveMatch {
  const [feed, setFeed] = useState(() => startFeed(initial));
  const [connection, setConnection] = useState<Connection>("idle");
  const newest = useRef(feed);
  const streamedTo = useRef(initial.revision);
  const heardAt = useRef<number | null>(null);
  const accept = useCallback((update: Update): void => {
    if (update.revision >= newest.current.match.revision) heardAt.current = performance.now();
    newest.current = mergeUpdate(newest.current, update);
    setFeed(newest.current);
  }, []);
  const current = useCallback(() => newest.current, []);
  const clock = useCallback(
    () => (newest.current.match.clock ?? 0) + (heardAt.current === null ? 0 : performance.now() - heardAt.current),
    [],
  );

  const { id, status, seats } = feed.match;
  // Nobody else moves in a solo run, and its page is in touch all the time.
  const needsStream = status !== "cancelled" && seats > 1;
  const visible = usePageVisible();
  const follow = visible && needsStream;
  useEffect(() => {
    if (!follow) return;
    let retry: number | undefined;
    let stream = subscribe();
    function subscribe(): { unsubscribe(): void } {
      return api.match.watch.subscribe(
        { id, after: streamedTo.current },
        {
          onData({ data }) {
            streamedTo.current = data.revision;
            accept(data);
            setConnection("live");
          },
          onConnectionStateChange: ({ state, error }) => state === "connecting" && error && setConnection("lost"),
          onError(error) {
            const cause = whyDisconnected(error);
            setConnection(cause);
            if (cause === "lost") retry = window.setTimeout(reconnect, RECONNECT_MS);
          },
        },
      );
    }
    function reconnect(): void {
      clearTimeout(retry);
      stream.unsubscribe();
      stream = subscribe();
    }
    const lose = (): void => setConnection("lost");
    window.addEventListener("online", reconnect);
    window.addEventListener("offline", lose);
    return () => {
      window.removeEventListener("online", reconnect);
      window.removeEventListener("offline", lose);
      clearTimeout(retry);
      stream.unsubscribe();
      setConnection("idle");
    };
  }, [id, follow, accept]);

  // The end opens the faces of every earlier event. Without them the log is only plainer, so a failure can pass.
  const hasJustEnded = status === "finished" && initial.status !== "finished";
  useEffect(() => {
    if (hasJustEnded) api.match.since.query({ id }).then(accept, () => {});
  }, [id, hasJustEnded, accept]);

  const isFollowing = visible && (connection === "live" || !needsStream);
  return {
    ...feed,
    title,
    connection,
    isFollowing,
    current,
    clock,
    accept,
    sendMove: (version, move) => api.match.move.mutate({ id, version, move }),
  };
}
