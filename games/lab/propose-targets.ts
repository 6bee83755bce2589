import { message } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game, Levels } from "../engine/game";
import { InputError } from "../input/input-error";
import { type Batch, checkGameCount, playBatches } from "./batch";
import { MOST_MOVES, MOST_MOVES_PER_TRIAL } from "./bounds";
import { UNFINISHED } from "./facts";
import { fitTargets } from "./fit-targets";
import { asPart, type Job } from "./job";
import type { TargetProposal } from "./question-types";
import { clearShares, estimateShare } from "./statistics";

export interface ProposalOptions {
  readonly rules: unknown;
  readonly strength: Strength;
  /** For each level, the share of all runs that should clear it, as in a report. None is above the one before. */
  readonly rates: readonly number[];
  readonly seed: string;
  /** Trials of each level, and runs to check the result. */
  readonly runs?: number;
  readonly mostMoves?: number;
}

const DEFAULT_RUNS = 200;
/** The trials' part of the moves. The rest is for the check. */
const TRIALS = 0.65;

/** Gives the game's levels, which it must have. */
export function checkRates(game: Game, rules: unknown, rates: readonly number[]): Levels<unknown, unknown> {
  const { levels } = game;
  if (!levels) throw new InputError(message("lab:error.noLevels", { game: game.title }));
  const levelCount = levels.targets(rules).length;
  if (rates.length !== levelCount) throw new InputError(message("lab:error.rateCount", { levels: levelCount }));
  for (const [index, rate] of rates.entries()) {
    if (!(rate > 0 && rate <= 1)) {
      throw new InputError(message("lab:error.rateRange", { level: index + 1 }));
    }
    if (rate > (rates[index - 1] ?? 1)) {
      throw new InputError(message("lab:error.rateRises", { level: index + 1, before: index }));
    }
  }
  return levels;
}

/**
 * Each level is dealt afresh and a bot pays no heed to the target. So one set of trials with the target out of reach
 * tells how many would clear any target. Its first step throws for bad options.
 */
export function* proposeTargets(game: Game, options: ProposalOptions): Job<TargetProposal> {
  const { rules, strength, rates, seed, runs = DEFAULT_RUNS, mostMoves = MOST_MOVES } = options;
  const levels = checkRates(game, rules, rates);
  const current = levels.targets(rules);
  checkGameCount("runs", runs, 1);
  const batchOf = (name: string, played: unknown, most?: number): Batch => ({
    games: runs,
    match: (index) => ({ rules: played, strengths: [strength], seed: `${seed}/${name}/${index}`, mostMoves: most }),
  });

  const trialBatches = current.map((_, index) =>
    batchOf(`trial/${index}`, levels.withTargets(levels.alone(rules, index + 1), [Infinity]), MOST_MOVES_PER_TRIAL),
  );
  const trials = yield* asPart(playBatches(game, trialBatches, Math.floor(TRIALS * mostMoves)), 0, TRIALS);
  const fits = fitTargets(
    rates.map((asked, index) => ({ asked, trials: trials.facts[index] ?? [], current: current[index] ?? 1 })),
  );

  const proposed = levels.withTargets(
    rules,
    fits.map(({ target }) => target),
  );
  const check = yield* asPart(playBatches(game, [batchOf("check", proposed)], mostMoves - trials.moves), TRIALS, 1);
  const [checked = []] = check.facts;
  const achieved = clearShares(checked, current.length);
  return {
    rules: proposed,
    levels: levels.targets(proposed).map((target, index) => ({
      target,
      asked: rates[index] ?? 0,
      achieved: achieved[index] ?? estimateShare(0, 0),
      reachable: !fits[index]?.obstacle,
      obstacle: fits[index]?.obstacle,
    })),
    runs: checked.length,
    cutShort: trials.ranOut || check.ranOut || checked.some(({ cause }) => cause === UNFINISHED),
  };
}
