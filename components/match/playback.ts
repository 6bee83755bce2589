import type { Feed } from "./feed";

/**
 * Where the board stands in the log. It runs behind the match, so that each face gets its time on the screen.
 * `live` and `recap` move on by themselves; `away` and `paused` wait for the player.
 */
export interface Playback {
  readonly mode: "live" | "away" | "recap" | "paused";
  /** The board shows the match as it was at this revision. */
  readonly shown: number;
  /** That revision's events are still having their time. */
  readonly dwelling: boolean;
}

/** Nothing up to here is left to watch. */
const watchedUpTo = ({ match }: Feed): number => Math.max(match.seenRevision, match.recapFrom - 1);

export const startPlayback = (feed: Feed): Playback => ({ mode: "away", shown: watchedUpTo(feed), dwelling: false });

export const nextRevision = ({ shown }: Playback, { log }: Feed): number | undefined =>
  log.find(({ revision }) => revision > shown)?.revision;

export function stepOn(playback: Playback, feed: Feed): Playback {
  const next = nextRevision(playback, feed);
  return next === undefined ? { ...playback, dwelling: false } : { ...playback, shown: next, dwelling: true };
}

/** Nobody is looking any more: what comes next waits for the player. */
export function lookAway(playback: Playback): Playback {
  return { ...playback, mode: playback.mode === "recap" || playback.mode === "paused" ? "paused" : "away" };
}

/** Makes the next change that needs neither time nor the player. Returns the same object if there is none. */
export function settle(playback: Playback, feed: Feed, isFollowing: boolean): Playback {
  const { mode, shown, dwelling } = playback;
  // Watched in another tab meanwhile.
  if (mode === "away" && watchedUpTo(feed) > shown) return startPlayback(feed);
  if (dwelling) return playback;
  if (nextRevision(playback, feed) !== undefined) {
    return mode === "live" || mode === "recap" ? stepOn(playback, feed) : playback;
  }
  if (mode === "live" || (mode === "away" && !isFollowing)) return playback;
  return { ...playback, mode: isFollowing ? "live" : "away" };
}
