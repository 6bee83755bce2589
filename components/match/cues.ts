import type { Message } from "@/messages/message";
import type { Sound } from "./audio/sounds";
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
  /** Comes with its own vibration. */
  readonly sound?: Sound;
  /** Points to show beside a seat's score. */
  readonly gain?: { readonly seat: number; readonly points: number };
}

export interface StepContext<View, Event> {
  readonly match: MatchState<View>;
  /** The events just before the step: enough of them to tell how far its turn has got. */
  readonly recent: readonly Event[];
  /** False once the match's recall has taken this step's faces away. */
  readonly withFaces: boolean;
}

/** How one game's events are shown. */
export interface Presenter<View, Event, Motion = unknown> {
  cues(step: readonly Event[], context: StepContext<View, Event>): Cue<Motion>[];
  /** An earlier view, with only those faces up that `shown`, the latest events before it, turned up. */
  withFacesOf(view: View, shown: readonly Event[]): View;
}

const RECENT_EVENTS = 32;

/** The timeline of the step that ends at index `end` of a log, and the index at which that step starts. */
export function stepEndingAt<View, Event, Motion>(
  presenter: Presenter<View, Event, Motion>,
  { match, log }: { readonly match: MatchState<View>; readonly log: readonly Logged<Event>[] },
  end: number,
  withFaces: boolean,
): { readonly start: number; readonly cues: Cue<Motion>[] } {
  let start = end;
  while (start > 0 && log[start - 1]?.revision === log[end - 1]?.revision) start--;
  const recent = log.slice(Math.max(0, start - RECENT_EVENTS), start);
  return { start, cues: presenter.cues(log.slice(start, end), { match, recent, withFaces }) };
}

/** The same timeline, `scale` times as long. */
export const stretch = <Motion>(cues: readonly Cue<Motion>[], scale: number): Cue<Motion>[] =>
  cues.map((cue) => ({ ...cue, at: (cue.at ?? 0) * scale, ms: cue.ms * scale }));

/** How long a step stays. */
export const durationOf = (cues: readonly Cue[]): number => Math.max(0, ...cues.map(({ at = 0, ms }) => at + ms));

export const narrationOf = (cues: readonly Cue[], t: (message: Message) => string): string =>
  cues.flatMap(({ narration }) => (narration ? t(narration) : [])).join(" ");

/** The page keeps faces that have played, so it must hold to `recall` as the server does. */
export function isRecalled({ status, recall, recapFrom, you }: MatchState, revision: number): boolean {
  if (status === "finished") return true;
  return you === null || recall === "recap" ? revision >= recapFrom : recall === "open";
}
