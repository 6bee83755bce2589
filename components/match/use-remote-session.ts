import { useState } from "react";
import type { MatchView, MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { useOwnFreshness } from "../api/refresh";
import { serverNow } from "../ui/server-clock";
import { usePageVisible } from "../ui/use-page-visible";
import { createRemoteSource, type RemoteFeed, stateOf } from "./remote-source";
import type { MatchSession, RemoteMatch, Scene } from "./session";
import { useRequest } from "./use-request";
import { useStream } from "./use-stream";

const JUST_STARTED_MS = 60_000;

function isJustStarted({ you, players, createdAt }: MatchView): boolean {
  const isAloneWithBots = players.every(({ isBot }, seat) => isBot !== (seat === you));
  return isAloneWithBots && serverNow() - Date.parse(createdAt) < JUST_STARTED_MS;
}

/** What the page brings with it. */
export interface RemoteStart {
  readonly initial: MatchWithEvents;
  /** False if `initial` holds only the latest events. */
  readonly isLogWhole: boolean;
  /** The first scenes of the recap, if there is one. */
  readonly scenes: readonly Scene[];
  /** The player has just asked to see what they missed, by lifting the cover. */
  readonly playsAtOnce?: boolean;
}

/** Follows a match on the server, from the form in which the page brought it. */
export function useRemoteSession(
  title: string,
  { initial, isLogWhole, scenes, playsAtOnce }: RemoteStart,
): MatchSession & { readonly remote: RemoteMatch } {
  useOwnFreshness();
  const [feed, setFeed] = useState<RemoteFeed>(() => ({ match: stateOf(initial), log: initial.events, scenes }));
  const [{ accept, ...source }] = useState(() => createRemoteSource(feed, setFeed));
  const { match } = feed;
  const { id, status, seats } = match;

  // Nobody else moves in a solo run, and its page is in touch all the time.
  const needsStream = status !== "cancelled" && seats > 1;
  // A hidden page lets its stream go, since a browser allows a site only six over HTTP/1.1.
  const isVisible = usePageVisible();
  const connection = useStream(initial, isVisible && needsStream, accept);

  // The end opens the faces of every earlier event, so the log is then fetched again.
  const [loadedAs, setLoadedAs] = useState(isLogWhole ? initial.status : null);
  const lacksEvents = needsStream && (loadedAs === null || (status === "finished" && loadedAs !== status));
  useRequest(lacksEvents ? status : null, async () => {
    const whole = await api.match.since.query({ id });
    accept(whole);
    setLoadedAs(whole.status);
  });

  return {
    ...feed,
    ...source,
    title,
    remote: { match, connection, accept },
    isFollowing: isVisible && (!needsStream || (connection === "live" && loadedAs !== null)),
    isLogWhole: loadedAs !== null,
    isJustStarted: playsAtOnce
      ? match.seenRevision === initial.seenRevision
      : isJustStarted(match) && !feed.log.some(({ seat }) => seat === match.you),
    hint: null,
  };
}
