import { useEffect, useRef, useState } from "react";
import { type Practice, startPractice } from "@/games/practice/public";
import type { MatchWithEvents } from "@/server/api/types";
import { gameUi } from "../games";
import { mergeUpdate, startFeed } from "../match/feed";
import type { LiveMatch } from "../match/use-live-match";

const COACH_PACE_MS = 1800;

const SEAT = {
  userId: null,
  isHost: false,
  isGuest: false,
  isReady: true,
  hasLeft: false,
  departure: null,
  vacationUntil: null,
};

/** As the server would give it, so that the match's own page can show it. */
function asMatch(game: string, { step, shown, events }: Practice): MatchWithEvents {
  return {
    ...shown,
    id: "practice",
    game,
    status: shown.outcome ? "finished" : "playing",
    you: 0,
    seats: 2,
    players: ["You", "Coach"].map((name, key) => ({ ...SEAT, key, name, isBot: key > 0 })),
    ruleset: { id: "", name: "Practice", version: 1 },
    recall: "once",
    version: step,
    revision: step,
    seenRevision: 0,
    recapFrom: 0,
    clock: shown.turn === null ? null : 0,
    events: events.map((event) => ({ ...event, revision: step })),
    turnSeconds: 0,
    deadlineAt: null,
    isPublic: false,
    isRated: false,
    dailyOn: null,
    unread: 0,
    chatLength: 0,
    invitations: [],
    inviteCode: null,
    shareCode: null,
    rematchId: null,
    commitment: "",
    seed: null,
    salts: null,
    createdAt: "",
    updatedAt: "",
    now: "",
    origin: "casual",
    cancelCause: null,
    waitingFor: [],
    hasChat: false,
    canGiveTime: false,
    closesAt: null,
    opensAt: null,
  };
}

/** A tutorial's match, played in the browser on the real engine. */
export function usePractice(game: string): {
  readonly live: LiveMatch;
  readonly advice: string;
  readonly progress: number;
} {
  const [shown, setShown] = useState(() => {
    const practice = startPractice(game);
    return { practice, feed: startFeed(asMatch(game, practice)) };
  });
  const newest = useRef(shown);
  function play(move: object): MatchWithEvents {
    const practice = newest.current.practice.play(move);
    const match = asMatch(game, practice);
    newest.current = { practice, feed: mergeUpdate(newest.current.feed, match) };
    setShown(newest.current);
    return match;
  }

  const { practice, feed } = shown;
  useEffect(() => {
    const { coachMove } = practice;
    if (!coachMove) return;
    const timer = setTimeout(() => play(coachMove), COACH_PACE_MS);
    return () => clearTimeout(timer);
  }, [practice]);

  const live: LiveMatch = {
    ...feed,
    title: gameUi(game).title,
    connection: "live",
    isFollowing: true,
    isPractice: true,
    current: () => newest.current.feed,
    clock: () => 0,
    accept: () => {},
    sendMove: async (_version, move) => play(move),
  };
  return { live, advice: practice.advice, progress: practice.progress };
}
