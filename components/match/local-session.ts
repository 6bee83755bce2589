import type { Feed, MatchSession } from "./session";

/** A session for a match that the browser holds whole. As it stands it takes no move and spends no step. */
export function localSession(title: string, feed: Feed): MatchSession {
  return {
    ...feed,
    title,
    remote: null,
    isFollowing: true,
    isLogWhole: true,
    isJustStarted: false,
    hint: null,
    clock: null,
    current: () => feed,
    send: async () => [],
    acknowledge: async () => feed.match.revision,
    loadScenes: async () => {},
    catchUp: async () => {},
  };
}
