import type { Game, Recollection } from "../engine/game";
import { type Entry, hasLeft } from "../engine/play";
import { type MatchSetUp, playEntry, startPlay } from "../engine/replay";
import { readRules } from "../engine/stored";
import { followHighlights } from "./highlights";
import { AGES, type Miss, type Review } from "./public";

export * from "./public";

export interface ReviewInProgress {
  /** Call it with each entry of the log, in order. */
  note(entry: Entry): void;
  finish(): Review;
}

interface Counter {
  hits: number;
  chances: number;
}

interface SeatCounts {
  fromMemory: number;
  byLuck: number;
  missed: number;
  readonly misses: Miss[];
  readonly curve: Counter[];
  readonly map: Counter[];
}

const counters = (length: number): Counter[] => Array.from({ length }, () => ({ hits: 0, chances: 0 }));

function count(seat: SeatCounts, { kind, ages, spots }: Recollection, when: Pick<Miss, "step" | "turn">): void {
  if (kind === "luck") {
    seat.byLuck++;
    return;
  }
  const isHit = kind === "memory";
  if (isHit) seat.fromMemory++;
  else seat.missed = seat.misses.push({ ...when, age: ages[0] ?? 0, spots });
  const bands = ages.map((age) => seat.curve[AGES.findIndex(({ upTo }) => age <= upTo)]);
  for (const counter of new Set([...bands, ...spots.map((spot) => seat.map[spot])])) {
    if (!counter) continue;
    counter.chances++;
    if (isHit) counter.hits++;
  }
}

/**
 * Takes a log one entry at a time, so that its caller can pause. What a bot did in a seat that somebody had left is no
 * part of their review.
 */
export function startReview(game: Game, setUp: MatchSetUp): ReviewInProgress {
  const { columns, rows } = game.review.grid(readRules(game, setUp.rules));
  let play = startPlay(game, setUp);
  const reviewer = game.review.follow(play.state);
  const seats = Array.from(
    { length: setUp.seats },
    (): SeatCounts => ({
      fromMemory: 0,
      byLuck: 0,
      missed: 0,
      misses: [],
      curve: counters(AGES.length),
      map: counters(columns * rows),
    }),
  );
  const highlights = followHighlights(game, setUp.seats);
  const scores = [{ turn: 0, scores: game.scores(play.state) }];
  let step = 0;
  let turn = 0;

  function noteScores(now: readonly number[]): void {
    if (scores.at(-1)?.turn === turn) scores.pop();
    scores.push({ turn, scores: now });
  }

  return {
    note(entry) {
      const before = play;
      const { state: after, events } = playEntry(game, before, entry);
      turn = game.turnsPlayed(before.state) + 1;
      for (const recollection of reviewer.note(before.state, { state: after.state, events })) {
        const seat = seats[recollection.seat];
        if (!seat || hasLeft(before, recollection.seat)) continue;
        count(seat, recollection, { step, turn });
        highlights.noteRecollection(recollection, { step, turn });
      }
      highlights.noteStep(before.state, { state: after.state, events });
      const now = game.scores(after.state);
      if (String(now) !== String(scores.at(-1)?.scores)) noteScores(now);
      play = after;
      step++;
    },
    finish() {
      noteScores(game.scores(play.state));
      return { columns, seats, highlights: highlights.finish(), scores };
    },
  };
}
