import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { playBatches } from "./batch";
import { UNFINISHED } from "./facts";
import { asPart, type Job } from "./job";
import { measure } from "./measures";
import type { MatchFacts, Measures } from "./types";

export interface Variation {
  readonly rules: unknown;
  readonly seats: number;
}

export interface TrialOptions {
  readonly games: number;
  readonly strength: Strength;
  readonly seed: string;
  readonly mostMoves: number;
}

export interface Trial {
  readonly matches: readonly MatchFacts[];
  readonly measures: Measures;
  /** Some game reached the bound on one game's moves. */
  readonly isEndless: boolean;
}

/** Plays each variation on the same seeds. Each has its own share of the moves, so that an endless one starves no other. */
export function* playTrials(game: Game, variations: readonly Variation[], options: TrialOptions): Job<Trial[]> {
  const { games, strength, seed } = options;
  const trials: Trial[] = [];
  let movesLeft = options.mostMoves;
  for (const [place, { rules, seats }] of variations.entries()) {
    const strengths = Array<Strength>(seats).fill(strength);
    const batch = { games, match: (index: number) => ({ rules, strengths, seed: `${seed}/${index}` }) };
    const playing = playBatches(game, [batch], Math.floor(movesLeft / (variations.length - place)));
    const played = yield* asPart(playing, place / variations.length, (place + 1) / variations.length);
    movesLeft -= played.moves;
    const [matches = []] = played.facts;
    const isEndless = matches.length === 0 || matches.some(({ cause }) => cause === UNFINISHED);
    trials.push({ matches, measures: measure(game, rules, seats, matches), isEndless });
  }
  return trials;
}
