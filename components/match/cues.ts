import type { Message } from "@/messages/message";
import type { Logged, MatchState } from "./session";

/** One thing that a step shows, in every way in which a page can show it. */
export interface Cue<Motion = unknown> {
  /** Milliseconds from the start of its step; 0 if left out. */
  readonly at?: number;
  /** How long it needs on the screen. */
  readonly ms: number;
  /** A whole sentence, for the caption, the log and screen readers. */
  readonly narration?: Message;
  /** What the game's board should move. */
  readonly motion?: Motion;
  /** Notes, in semitones from concert A. */
  readonly sound?: readonly number[];
  /** Milliseconds of vibration and of rest, by turns. */
  readonly haptic?: readonly number[];
}

export interface StepContext<View, Event> {
  readonly match: MatchState<View>;
  /** The last event of the step before. */
  readonly previous: Event | undefined;
  /** False once the match's recall has taken this step's faces away. */
  readonly withFaces: boolean;
}

/** How one game's events are shown. */
export interface Presenter<View, Event, Motion = unknown> {
  cues(step: readonly Event[], context: StepContext<View, Event>): Cue<Motion>[];
  /** An earlier view, with only those faces up that `shown`, the latest events before it, turned up. */
  withFacesOf(view: View, shown: readonly Event[]): View;
}

/** The timeline of the step that ends at index `end` of a log, and the index at which that step starts. */
export function stepEndingAt<View, Event, Motion>(
  presenter: Presenter<View, Event, Motion>,
  { match, log }: { readonly match: MatchState<View>; readonly log: readonly Logged<Event>[] },
  end: number,
  withFaces: boolean,
): { readonly start: number; readonly cues: Cue<Motion>[] } {
  let start = end;
  while (start > 0 && log[start - 1]?.revision === log[end - 1]?.revision) start--;
  return { start, cues: presenter.cues(log.slice(start, end), { match, previous: log[start - 1], withFaces }) };
}

/** How long a step stays. */
export const durationOf = (cues: readonly Cue[]): number => Math.max(0, ...cues.map(({ at = 0, ms }) => at + ms));

export const narrationOf = (cues: readonly Cue[], t: (message: Message) => string): string =>
  cues.flatMap(({ narration }) => (narration ? t(narration) : [])).join(" ");

/** The page keeps faces that have played, so it must hold to `recall` as the server does. */
export function isRecalled({ status, recall, recapFrom, you }: MatchState, revision: number): boolean {
  if (status === "finished") return true;
  return you === null || recall === "recap" ? revision >= recapFrom : recall === "open";
}
