import { useEffect, useEffectEvent } from "react";
import { useWords } from "#words";
import { usePreference } from "../ui/preference";
import { useCueSounds } from "./audio/use-cue-sounds";
import { type Cue, durationOf, isRecalled, narrationOf, type Presenter, stepEndingAt, stretch } from "./cues";
import { sceneAt } from "./feed";
import { isOwn, type Playhead, restAt } from "./playhead";
import type { AnyEvent, Logged, MatchSession, Scene } from "./session";
import { speedPreference, TIME_SCALES } from "./speed";
import { useHurryTaps } from "./use-hurry-taps";
import { usePlayhead } from "./use-playhead";

export interface Playback<View = unknown, Event = AnyEvent, Motion = unknown> extends Pick<Playhead, "mode" | "shown"> {
  /** What the board draws. */
  readonly scene: Scene<View>;
  /** The events up to that scene. */
  readonly past: readonly Logged<Event>[];
  /** The timeline of the step that is playing. Empty between steps. */
  readonly cues: readonly Cue<Motion>[];
  /** The latest step in words. Its faces go when their time is up. */
  readonly caption: string;
  /** The same for a screen reader, while the step plays. */
  readonly announcement: string;
  readonly isBehind: boolean;
  /** The board is behind by other players' moves, and not just by the pace of live play. */
  readonly isRecapping: boolean;
  readonly isStalled: boolean;
  /** The match is over, and its last step has had its time on the screen. */
  readonly hasPlayedOut: boolean;
  play(): void;
  pause(): void;
  next(): void;
  skip(): void;
  /** For when the player moves: the result must not wait behind the step before it. */
  jumpToPresent(): void;
  /** Ends the time of the step that is playing. Undefined unless another step waits behind it. */
  readonly hurry: (() => void) | undefined;
  /** Undefined where `recall` forbids it, or there is nothing to watch. */
  readonly watchAgain: (() => void) | undefined;
}

/** Long enough for the reply to a move, which the stream may have overtaken. */
const REST_MS = 600;
const YOUR_TURN: Cue<never> = { at: 500, ms: 0, sound: { name: "turn" } };

/** Plays a session's log on the board, live or as a recap, one step at a time. */
export function usePlayback<View, Event extends AnyEvent, Motion>(
  session: MatchSession<View, AnyEvent, Event>,
  presenter: Presenter<View, Event, Motion>,
): Playback<View, Event, Motion> {
  const t = useWords();
  const { match, log } = session;
  const { playhead, setPlayhead, isVisible, isStalled } = usePlayhead(session);
  const { mode, shown, playedFrom, isDwelling, isRepeat } = playhead;

  const past = log.filter(({ revision }) => revision <= shown);
  const coming = log.slice(past.length);
  const isBehind = coming.length > 0;
  const isRecapping = mode !== "live" && coming.some((event) => isRepeat || !isOwn(match, event));
  const latest = past.at(-1);
  const withFaces = isDwelling || isRecalled(match, latest?.revision ?? 0);
  const bringsTurn = !isBehind && match.you !== null && match.turn === match.you && latest && !isOwn(match, latest);
  const stepCues = stepEndingAt(presenter, session, past.length, withFaces).cues;
  const cues = stretch(bringsTurn ? [...stepCues, YOUR_TURN] : stepCues, TIME_SCALES[usePreference(speedPreference)]);
  useCueSounds(shown, isDwelling ? cues : []);
  const caption = isRecapping && mode === "away" ? "" : narrationOf(cues, t);

  const dwellMs = isDwelling && isVisible ? durationOf(cues) : null;
  useEffect(() => {
    if (dwellMs === null) return;
    const endDwell = (now: Playhead): Playhead => (now.shown === shown ? { ...now, isDwelling: false } : now);
    const timer = setTimeout(() => setPlayhead(endDwell), dwellMs);
    return () => clearTimeout(timer);
  }, [dwellMs, shown, setPlayhead]);

  const onRest = useEffectEvent(() => session.onRest?.());
  const isResting = !!session.onRest && !isBehind && !isDwelling;
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(onRest, REST_MS);
    return () => clearTimeout(timer);
  }, [isResting]);

  const isRunning = mode === "live" || mode === "recap";
  const hurry = isBehind && isRunning ? () => setPlayhead((now) => ({ ...now, isDwelling: false })) : undefined;
  useHurryTaps(hurry);

  function earlierScene(): Scene<View> {
    const found = sceneAt(session, shown);
    const played = past.filter(({ revision }) => revision > playedFrom || isRecalled(match, revision));
    // Until the scene has loaded, the present one stands in for it with every face down.
    const { revision, turn, scores, view } = found ?? match;
    return { revision, turn, scores, view: presenter.withFacesOf(view, found ? played : []) };
  }

  function jumpToPresent(): void {
    const { revision } = session.current().match;
    setPlayhead((now) => ({ ...restAt("live", revision), playedFrom: isBehind ? revision : now.playedFrom }));
  }

  const canWatchAgain = (match.recall !== "once" || match.status === "finished") && shown >= match.recapFrom;
  const watchAgain = (): void => setPlayhead({ ...restAt("recap", match.recapFrom - 1), isRepeat: true });
  return {
    mode,
    shown,
    scene: isBehind ? earlierScene() : match,
    past,
    cues: isDwelling ? cues : [],
    caption,
    announcement: isDwelling ? caption : "",
    isBehind,
    isRecapping,
    isStalled: isStalled && isBehind,
    hasPlayedOut: match.status === "finished" && !isBehind && !isDwelling,
    play: () => setPlayhead({ ...playhead, mode: "recap", isDwelling: false, mustAsk: true }),
    pause: () => setPlayhead({ ...playhead, mode: "paused" }),
    next: () => setPlayhead({ ...playhead, mode: "paused", wantsStep: true, mustAsk: true }),
    skip: jumpToPresent,
    jumpToPresent,
    hurry,
    watchAgain: canWatchAgain && past.length > 0 ? watchAgain : undefined,
  };
}
