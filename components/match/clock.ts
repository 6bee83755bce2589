import type { MatchView } from "@/server/api/types";

/** When the turn must end. Null while the clock waits for somebody to be ready, or nobody's runs. */
export const turnDeadline = ({ players, deadlineAt }: MatchView): string | null =>
  players.every(({ isReady }) => isReady) ? deadlineAt : null;
