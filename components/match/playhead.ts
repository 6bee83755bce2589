import { nextStep, sceneAt } from "./feed";
import type { AnyEvent, Feed, MatchSession, MatchState } from "./session";

/**
 * Where the board stands in the log. It runs behind the match, so that each face gets its time on the screen.
 * `live` and `recap` move on by themselves; `away` and `paused` wait for the player.
 */
export interface Playhead {
  readonly mode: "live" | "away" | "recap" | "paused";
  /** The board shows the match as it was at this revision. */
  readonly shown: number;
  /** The steps after this revision, up to `shown`, have played here without a break, so their faces may lie up. */
  readonly playedFrom: number;
  /** The step is still having its time. */
  readonly isDwelling: boolean;
  /** The player has asked to go on, and the server has yet to say whether another device got there first. */
  readonly mustAsk?: boolean;
  /** While paused, the player has asked for one step. */
  readonly wantsStep?: boolean;
  /** Steps that were watched before are playing again, as the match's recall allows. */
  readonly isRepeat?: boolean;
}

export type Watching = Feed & Pick<MatchSession, "isFollowing" | "isJustStarted"> & { readonly isVisible: boolean };

/** Nothing up to here is left to watch. */
export const watchedUpTo = ({ seenRevision, recapFrom }: Pick<MatchState, "seenRevision" | "recapFrom">): number =>
  Math.max(seenRevision, recapFrom - 1);

export const restAt = (mode: Playhead["mode"], shown: number): Playhead => ({
  mode,
  shown,
  playedFrom: shown,
  isDwelling: false,
});

/** A bot moves for somebody who has left. */
export const isOwn = ({ you, players }: MatchState, { seat }: AnyEvent): boolean =>
  you !== null && seat === you && !players[you]?.hasLeft;

/** Nobody is looking any more: what comes next waits for the player. */
export function lookAway(playhead: Playhead): Playhead {
  if (playhead.mode === "live" || playhead.mode === "away") return restAt("away", playhead.shown);
  return { ...playhead, mode: "paused", wantsStep: false };
}

/** The last of the viewer's own steps that come next, if any do. */
function lastOwnStep({ match, log }: Feed, after: number): number | undefined {
  const end = log.findIndex((event) => event.revision > after && !isOwn(match, event));
  const last = log[(end < 0 ? log.length : end) - 1]?.revision;
  return last !== undefined && last > after ? last : undefined;
}

/** The step that would be shown next, were there no need to wait. The player's own moves are never a recap. */
export function dueStep({ mode, shown, wantsStep }: Playhead, watching: Watching): number | undefined {
  if (mode === "away") return watching.isFollowing ? lastOwnStep(watching, shown) : undefined;
  return mode === "paused" && !wantsStep ? undefined : nextStep(watching, shown);
}

/** How far the player has watched, here or on another device. */
function spentUpTo({ mode, isRepeat }: Playhead, match: MatchState): number {
  if (mode === "away") return watchedUpTo(match);
  return match.you === null || isRepeat ? 0 : match.seenRevision;
}

/** A step is acknowledged before the next is shown, so that a cut connection repeats one step at most. */
function mayShow({ shown, mustAsk, isDwelling, wantsStep }: Playhead, watching: Watching, step: number): boolean {
  const { match, log, isVisible } = watching;
  if (!isVisible || mustAsk || (isDwelling && !wantsStep) || !sceneAt(watching, step)) return false;
  return shown <= match.seenRevision || log.some((event) => event.revision === step && isOwn(match, event));
}

/** Makes the next change that needs neither time, nor the server, nor the player. The same object if there is none. */
export function settle(playhead: Playhead, watching: Watching): Playhead {
  const { mode, shown, isDwelling } = playhead;
  const { match, isFollowing, isJustStarted } = watching;
  const spent = spentUpTo(playhead, match);
  if (spent > shown && !(isDwelling && mode === "live")) return { ...playhead, ...restAt(mode, spent) };

  const due = dueStep(playhead, watching);
  if (due !== undefined) {
    return mayShow(playhead, watching, due)
      ? { ...playhead, shown: due, isDwelling: true, wantsStep: false }
      : playhead;
  }
  if (mode === "live") return playhead;
  const isAtEnd = nextStep(watching, shown) === undefined;
  if (mode === "away") return isFollowing && (isAtEnd || isJustStarted) ? { ...playhead, mode: "live" } : playhead;
  if (!isAtEnd || isDwelling) return playhead;
  return { ...restAt(isFollowing ? "live" : "away", shown), playedFrom: playhead.playedFrom };
}
