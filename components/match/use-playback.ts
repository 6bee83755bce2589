import { useEffect, useState } from "react";
import type { LoggedEvent } from "@/server/api/types";
import { api } from "../api/client";
import { usePageVisible } from "../ui/use-page-visible";
import { isRecalled } from "./match-log";
import { lookAway, nextRevision, type Playback, settle, startPlayback, stepOn } from "./playback";
import type { LiveMatch } from "./use-live-match";

export interface Player<Event> extends Playback {
  /** The events that the board has shown, those among them that came last, and those still to come. */
  readonly past: readonly Event[];
  readonly step: readonly Event[];
  readonly coming: readonly Event[];
  /** False until the server has confirmed a page that the browser may have brought back from its history. */
  readonly isFresh: boolean;
  play(): void;
  pause(): void;
  next(): void;
  skip(): void;
  /** For when the player moves: the result must not wait behind the step before it. */
  hurry(): void;
  /** Undefined where `recall` forbids it, or there is nothing to watch. */
  readonly watchAgain: (() => void) | undefined;
}

/** Plays the log on the board, live or as a recap, and tells the server when all of it has been watched. */
export function usePlayback<Event>(live: LiveMatch, dwellMs: (past: readonly Event[]) => number): Player<Event> {
  const { match, log, isFollowing } = live;
  const visible = usePageVisible();
  const [playback, setPlayback] = useState(() => startPlayback(live));
  const [wasFollowing, setWasFollowing] = useState(isFollowing);

  // While rendering rather than in an effect, so that no frame shows a step that has not settled.
  const settled = settle(wasFollowing && !isFollowing ? lookAway(playback) : playback, live, isFollowing);
  if (wasFollowing !== isFollowing) setWasFollowing(isFollowing);
  if (settled !== playback) setPlayback(settled);

  const { shown, dwelling } = settled;
  const where = (test: (event: LoggedEvent) => boolean): Event[] => log.filter(test) as Event[];
  const isWaiting = settled.mode === "away" && nextRevision(settled, live) !== undefined;
  // A turn that was half watched must not lie face up for as long as its recap waits.
  const past = where(({ revision }) => revision <= shown).map((event) =>
    isWaiting && !isRecalled(match, (event as LoggedEvent).revision) ? { ...event, face: undefined } : event,
  );
  const dwell = dwelling && visible ? dwellMs(past) : null;
  useEffect(() => {
    if (dwell === null) return;
    const endDwell = (now: Playback): Playback => (now.shown === shown ? { ...now, dwelling: false } : now);
    const timer = setTimeout(() => setPlayback(endDwell), dwell);
    return () => clearTimeout(timer);
  }, [dwell, shown]);

  const { id, you, seenRevision, recapFrom } = match;
  const hasWatchedAll = isFollowing && !dwelling && nextRevision(settled, live) === undefined;
  const toReport = hasWatchedAll && !live.isPractice && you !== null && shown > seenRevision ? shown : null;
  useEffect(() => {
    // If this fails, it is sent again when the connection is back.
    if (toReport !== null) api.match.seen.mutate({ id, revision: toReport }).catch(() => {});
  }, [id, toReport]);

  const canWatchAgain = (match.recall !== "once" || match.status === "finished") && shown >= recapFrom;
  return {
    ...settled,
    past,
    isFresh: isFollowing,
    step: where(({ revision }) => revision === shown),
    coming: where(({ revision }) => revision > shown),
    play: () => setPlayback({ shown, mode: "recap", dwelling: false }),
    pause: () => setPlayback({ ...settled, mode: "paused" }),
    next: () => setPlayback(stepOn({ ...settled, mode: "paused" }, live)),
    skip: () => setPlayback({ mode: "live", shown: match.revision, dwelling: false }),
    hurry: () => setPlayback({ mode: "live", shown: live.current().match.revision, dwelling: false }),
    watchAgain:
      canWatchAgain && past.length > 0
        ? () => setPlayback({ mode: "recap", shown: recapFrom - 1, dwelling: false })
        : undefined,
  };
}
