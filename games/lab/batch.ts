import type { Game } from "../engine/game";
import { type BotMatchOptions, playBotMatch } from "./bot-match";
import { MOST_GAMES, MOST_MOVES_PER_GAME } from "./bounds";
import { UNFINISHED } from "./facts";
import type { Job } from "./job";
import type { MatchFacts } from "./types";

export function checkGameCount(name: string, count: number, fewest: number): void {
  if (Number.isInteger(count) && count >= fewest && count <= MOST_GAMES) return;
  throw new RangeError(`${name} must be a whole number from ${fewest} to ${MOST_GAMES}.`);
}

/** Games of one kind. */
export interface Batch {
  readonly games: number;
  match(index: number): BotMatchOptions;
}

export interface Played {
  /** For each batch, in the order of its games. */
  readonly facts: readonly (readonly MatchFacts[])[];
  readonly moves: number;
  readonly ranOut: boolean;
}

/** The batches advance side by side, so that each has had its share if the moves run out. */
export function* playBatches(game: Game, batches: readonly Batch[], mostMoves: number): Job<Played> {
  const queues = batches.map((batch) => ({ ...batch, facts: [] as MatchFacts[] })).filter(({ games }) => games > 0);
  const total = queues.reduce((sum, { games }) => sum + games, 0);
  let moves = 0;
  let played = 0;
  while (played < total) {
    const queue = queues.reduce((a, b) => (b.facts.length / b.games < a.facts.length / a.games ? b : a));
    const options = queue.match(queue.facts.length);
    const allowed = options.mostMoves ?? MOST_MOVES_PER_GAME;
    const left = mostMoves - moves;
    const { entries, facts } = playBotMatch(game, { ...options, mostMoves: Math.min(allowed, left) });
    moves += entries.length;
    // A game that only the job's bound stopped says nothing about the rules.
    if (facts.cause === UNFINISHED && left < allowed) break;
    queue.facts.push(facts);
    played++;
    yield Math.max(played / total, moves / mostMoves);
  }
  return {
    facts: batches.map(({ games }) => (games > 0 ? (queues.shift()?.facts ?? []) : [])),
    moves,
    ranOut: played < total,
  };
}
