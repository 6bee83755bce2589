import { message } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { InputError } from "../input/input-error";
import { type Batch, checkGameCount, playBatches } from "./batch";
import { MOST_MOVES, MOST_MOVES_PER_TRIAL } from "./bounds";
import { UNFINISHED } from "./facts";
import { fitTarget } from "./fit-target";
import { asPart, type Job } from "./job";
import { clearShares, estimateShare } from "./statistics";
import type { TargetProposal } from "./types";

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

function checkRates(rates: readonly number[], levelCount: number): void {
  if (rates.length !== levelCount) throw new InputError(message("lab:error.rateCount", { levels: levelCount }));
  for (const [index, rate] of rates.entries()) {
    if (!(rate > 0 && rate <= 1)) {
      throw new InputError(message("lab:error.rateRange", { level: index + 1 }));
    }
    if (rate > (rates[index - 1] ?? 1)) {
      throw new InputError(message("lab:error.rateRises", { level: index + 1, before: index }));
    }
  }
}

/**
 * Each level is dealt afresh and a bot pays no heed to the target. So one set of trials with the target out of reach
 * tells how many would clear any target, and no search is needed. Its first step throws for bad options.
 */
export function* proposeTargets(game: Game, options: ProposalOptions): Job<TargetProposal> {
  const { rules, strength, rates, seed, runs = DEFAULT_RUNS, mostMoves = MOST_MOVES } = options;
  const { levels } = game;
  if (!levels) throw new InputError(message("lab:error.noLevels", { game: game.title }));
  const current = levels.targets(rules);
  checkRates(rates, current.length);
  checkGameCount("runs", runs, 1);
  const batchOf = (name: string, played: unknown, most?: number): Batch => ({
    games: runs,
    match: (index) => ({ rules: played, strengths: [strength], seed: `${seed}/${name}/${index}`, mostMoves: most }),
  });

  const trialBatches = current.map((_, index) =>
    batchOf(`trial/${index}`, levels.withTargets(levels.alone(rules, index + 1), [Infinity]), MOST_MOVES_PER_TRIAL),
  );
  const trials = yield* asPart(playBatches(game, trialBatches, Math.floor(TRIALS * mostMoves)), 0, TRIALS);
  let stillIn = 1;
  const fits = rates.map((rate, index) => {
    const fit = fitTarget(trials.facts[index] ?? [], rate >= stillIn ? 1 : rate / stillIn, current[index] ?? 1);
    stillIn *= fit.share;
    return fit;
  });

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
      reachable: fits[index]?.reachable ?? false,
    })),
    runs: checked.length,
    cutShort: trials.ranOut || check.ranOut || checked.some(({ cause }) => cause === UNFINISHED),
  };
}
