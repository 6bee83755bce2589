import { useState } from "react";
import type { MatchSession } from "../match/session";

/**
 * An attempt is sealed as it ends: the server sends no board for it any more. The board may still be playing the last
 * turn then, so it goes on from the last scene that the page was sent. Null once that has played, or if there is none.
 */
export function useLastTurn(session: MatchSession): MatchSession | null {
  const [hasPlayed, setHasPlayed] = useState(false);
  const { match, scenes } = session;
  const isSealed = match.status === "finished" && match.view === null;
  const last = isSealed && scenes.toSorted((a, b) => a.revision - b.revision).at(-1);
  if (!last || hasPlayed || match.players.length === 1) return null;
  const end = (): void => setHasPlayed(true);
  return {
    ...session,
    // A finished match's faces would be open to the log and to "Watch again".
    match: { ...match, status: "playing", view: last.view },
    loadScenes: async () => end(),
    onRest: end,
  };
}
