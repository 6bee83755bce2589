import type { LoggedEvent, MatchView } from "@/server/api/types";

/** What the page knows: the newest form of the match, and its events in order. */
export interface Feed {
  readonly match: MatchView;
  readonly log: readonly LoggedEvent[];
}

export type Update = MatchView & { readonly events?: readonly LoggedEvent[] };

export const startFeed = ({ events = [], ...match }: Update): Feed => ({ match, log: events });

/** The stream and the replies to moves overlap, and may arrive in any order. */
export function mergeUpdate(feed: Feed, update: Update): Feed {
  const { match, log } = startFeed(update);
  const replaced = new Set(log.map(({ revision }) => revision));
  return {
    match: match.revision >= feed.match.revision ? match : feed.match,
    log: [...feed.log.filter(({ revision }) => !replaced.has(revision)), ...log].sort(
      (a, b) => a.revision - b.revision,
    ),
  };
}
