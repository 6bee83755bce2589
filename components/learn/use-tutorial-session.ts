import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useWords } from "#words";
import type { Typed } from "@/games/engine/game";
import { LEARNER, type Practice, startPractice } from "@/games/practice/public";
import { gameUi } from "../games";
import { addSeen, mergeUpdate } from "../match/feed";
import { localSession } from "../match/local-session";
import type { AnyEvent, Feed, Logged, MatchSession, MatchState } from "../match/session";
import { speedPreference, TIME_SCALES } from "../match/speed";

const COACH_PACE_MS = 1800;

interface Lesson {
  readonly practice: Practice;
  readonly feed: Feed;
}

function stateOf({ step, shown }: Practice, players: MatchState["players"]): MatchState {
  return {
    ...shown,
    players,
    you: LEARNER,
    status: shown.outcome ? "finished" : "playing",
    recall: "once",
    version: step,
    revision: step,
    seenRevision: 0,
    recapFrom: 0,
  };
}

/** A tutorial's match, played in the browser on the real engine. */
export function useTutorialSession(game: string): { readonly session: MatchSession; readonly practice: Practice } {
  const t = useWords();
  const players = [t("learn:learner"), t("learn:coach")].map((name) => ({ name, hasLeft: false, departure: null }));
  const [lesson, setLesson] = useState((): Lesson => {
    const practice = startPractice(game);
    return { practice, feed: { match: stateOf(practice, players), log: [], scenes: [] } };
  });
  const newest = useRef(lesson);
  function change(next: Lesson): void {
    newest.current = next;
    setLesson(next);
  }

  function play(move: Typed): Logged<AnyEvent>[] {
    const practice = newest.current.practice.play(move);
    const events = practice.events.map((event) => ({ ...event, revision: practice.step }));
    change({ practice, feed: mergeUpdate(newest.current.feed, stateOf(practice, players), events) });
    return events;
  }

  const { practice, feed } = lesson;
  const isCoachToMove = feed.match.turn !== LEARNER;
  const coachMove = isCoachToMove ? practice.nextMove : null;
  const playForCoach = useEffectEvent(play);
  useEffect(() => {
    if (!coachMove) return;
    const timer = setTimeout(() => playForCoach(coachMove), COACH_PACE_MS * TIME_SCALES[speedPreference.get()]);
    return () => clearTimeout(timer);
  }, [coachMove]);

  const session: MatchSession = {
    ...localSession(gameUi(game).title, feed),
    hint: isCoachToMove ? null : practice.nextMove,
    current: () => newest.current.feed,
    send: async (move) => play(move),
    async acknowledge(revision) {
      change({ ...newest.current, feed: addSeen(newest.current.feed, revision) });
      return newest.current.feed.match.revision;
    },
  };
  return { session, practice };
}
