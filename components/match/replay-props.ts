import type { MatchReplay, MatchView } from "@/server/api/types";

export type Frames = MatchReplay["frames"];

/** What a game needs to draw one moment of a replay. */
export interface ReplayProps {
  readonly match: MatchView;
  readonly frames: Frames;
  readonly step: number;
  /** Whose view the frames hold; null for all faces up. */
  readonly eyes: number | null;
  /** Places in the grid to mark as forgotten. */
  readonly flagged: readonly number[];
}

export const eventsIn = <Event>(frames: Frames): Event[] => frames.flatMap(({ events }) => events) as Event[];
