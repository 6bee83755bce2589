import type { MatchReplay, MatchView } from "@/server/api/types";
import { localSession } from "./local-session";
import type { MatchSession } from "./session";

export type Frames = MatchReplay["frames"];

/** What a game's replay needs beside its session. */
export interface ReplayOptions {
  /** Whose view the frames hold; null for all faces up. */
  readonly eyes: number | null;
  /** Places in the grid to mark as forgotten. */
  readonly flagged: readonly number[];
}

/** One moment of a replay. `frames` must reach back from `step` to the start of its turn. */
export interface ReplayProps extends ReplayOptions {
  readonly match: MatchView;
  readonly frames: Frames;
  readonly step: number;
}

/** The match as it stood at that moment, with the events that led to it. Null if the frame holds no view. */
export function replaySession(title: string, { match, frames, step }: ReplayProps): MatchSession | null {
  const frame = frames[step];
  if (!frame?.view) return null;
  const { turn, scores, view } = frame;
  const log = frames.slice(0, step + 1).flatMap(({ events }) => events);
  const revision = log.at(-1)?.revision ?? 0;
  return localSession(title, {
    match: { ...match, rules: match.rules, revision, turn, scores, view },
    log,
    scenes: [],
  });
}
