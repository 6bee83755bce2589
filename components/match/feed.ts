import type { AnyEvent, Feed, Logged, MatchState, Scene } from "./session";

const KEPT_SCENES = 300;

/** A feed that keeps all of its source's fields. */
export interface FeedOf<Match extends MatchState> extends Feed {
  readonly match: Match;
}

export function addScenes<Match extends MatchState>(feed: FeedOf<Match>, scenes: readonly Scene[]): FeedOf<Match> {
  return { ...feed, scenes: [...feed.scenes, ...scenes].slice(-KEPT_SCENES) };
}

export function addSeen<Match extends MatchState>(feed: FeedOf<Match>, seenRevision: number): FeedOf<Match> {
  return seenRevision > feed.match.seenRevision ? { ...feed, match: { ...feed.match, seenRevision } } : feed;
}

/**
 * The stream and the replies to moves overlap, and may arrive in any order. A step keeps the form in which it came
 * first, since a later copy may have lost the faces that are on the screen; but a form that `isFuller` replaces it.
 */
export function mergeUpdate<Match extends MatchState>(
  feed: FeedOf<Match>,
  match: Match,
  events: readonly Logged<AnyEvent>[] = [],
  isFuller = false,
): FeedOf<Match> {
  const [preferred, others] = isFuller ? [events, feed.log] : [feed.log, events];
  const known = new Set(preferred.map(({ revision }) => revision));
  const log = [...preferred, ...others.filter(({ revision }) => !known.has(revision))];
  const [older, newer] = match.revision >= feed.match.revision ? [feed.match, match] : [match, feed.match];
  const { revision, turn, scores, view } = older;
  const merged = { match: newer, log: log.sort((a, b) => a.revision - b.revision), scenes: feed.scenes };
  const isEarlierScene = view !== null && revision < newer.revision;
  return addSeen(addScenes(merged, isEarlierScene ? [{ revision, turn, scores, view }] : []), older.seenRevision);
}

/** The revision of the first step after this one. */
export const nextStep = ({ log }: Pick<Feed, "log">, after: number): number | undefined =>
  log.find(({ revision }) => revision > after)?.revision;

/** Chat and the like raise the revision too, so any scene between the steps on either side will do. */
export function sceneAt<View>(feed: Feed<View>, at: number): Scene<View> | undefined {
  const next = nextStep(feed, at);
  if (next === undefined) return feed.match;
  const latest = feed.log.findLast(({ revision }) => revision <= at)?.revision ?? 0;
  return feed.scenes.findLast(({ revision }) => revision >= latest && revision < next);
}
