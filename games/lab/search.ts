import { message } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { InputError } from "../input/input-error";
import { checkGameCount } from "./batch";
import { MOST_MOVES } from "./bounds";
import { type Candidate, createCandidates } from "./candidates";
import { checkGoals, judge, missOf } from "./goals";
import { asPart, type Job } from "./job";
import type { Checked, Goal, Search } from "./question-types";
import { playTrials, type Trial } from "./trials";
import { type Axis, axisOf, type Varied } from "./vary";

export interface SearchOptions {
  readonly rules: unknown;
  readonly seats: number;
  readonly goals: readonly Goal[];
  readonly vary: readonly Varied[];
  /** For the check of each proposal. The rounds before it play fewer. */
  readonly games: number;
  readonly strength: Strength;
  readonly seed: string;
  readonly mostMoves?: number;
}

/** Each round's part of `games` for one candidate, and the part of the whole work that it spans. */
const ROUNDS = {
  scout: { games: 0.08, from: 0, to: 0.2 },
  refine: { games: 0.08, from: 0.2, to: 0.3 },
  refineAgain: { games: 0.08, from: 0.3, to: 0.4 },
  shortlist: { games: 0.4, from: 0.4, to: 0.65 },
  check: { games: 1, from: 0.65, to: 1 },
} as const;
/** How many candidates go into each. */
const SIZES = { nearStart: 10, anywhere: 22, parents: 3, children: 14, shortlist: 8, proposals: 3 } as const;
const FEWEST_GAMES = 5;
/** Of rules that do equally well, those with fewer changes come first. */
const COST_OF_CHANGE = 0.02;

type Tried = Candidate & Trial;

/** The values that a search may use. Throws for goals or settings that do not fit the game. */
export function planSearch(game: Game, options: Pick<SearchOptions, "rules" | "seats" | "goals" | "vary">): Axis[] {
  const { rules, seats, goals, vary } = options;
  if (goals.length === 0) throw new InputError(message("lab:error.noGoal"));
  if (vary.length === 0) throw new InputError(message("lab:error.nothingVaries"));
  checkGoals(game, seats, goals);
  return vary.map((varied) => axisOf(game, rules, varied));
}

/**
 * Tries many rules on a few games, then the neighbours of the best, then a shortlist on more. Whatever wins such a
 * contest was partly lucky, so the figures that it reports come only from a last round on fresh seeds.
 */
export function* search(game: Game, options: SearchOptions): Job<Search> {
  const { rules, seats, goals, strength, seed, mostMoves = MOST_MOVES } = options;
  checkGameCount("games", options.games, 1);
  const candidates = createCandidates(game, rules, seats, planSearch(game, options), seed);

  function* play(round: keyof typeof ROUNDS, entrants: readonly Candidate[]): Job<Tried[]> {
    const { games, from, to } = ROUNDS[round];
    const variations = entrants.map((entrant) => ({ rules: entrant.rules, seats }));
    const playing = playTrials(game, variations, {
      games: Math.max(FEWEST_GAMES, Math.ceil(games * options.games)),
      strength,
      seed: `${seed}/${round}`,
      mostMoves: (to - from) * mostMoves,
    });
    const trials = yield* asPart(playing, from, to);
    return trials.map((trial, index) => ({ ...(entrants[index] as Candidate), ...trial }));
  }
  const lossOf = ({ measures, changes }: Tried): number => missOf(goals, measures) + COST_OF_CHANGE * changes;
  const best = (all: readonly Tried[], count: number): Tried[] =>
    all
      .filter(({ isEndless }) => !isEndless)
      .sort((a, b) => lossOf(a) - lossOf(b))
      .slice(0, count);

  const scouts = [...candidates.near([rules], SIZES.nearStart), ...candidates.anywhere(SIZES.anywhere)];
  const tried = yield* play("scout", scouts);
  for (const round of ["refine", "refineAgain"] as const) {
    const parents = best(tried, SIZES.parents).map((parent) => parent.rules);
    tried.push(...(yield* play(round, candidates.near(parents, SIZES.children))));
  }
  const shortlist = yield* play("shortlist", best(tried, SIZES.shortlist));
  const [start, ...finalists] = yield* play("check", [{ rules, changes: 0 }, ...best(shortlist, SIZES.proposals)]);

  const describe = ({ rules, matches, measures }: Tried): Checked => ({
    rules,
    games: matches.length,
    measures,
    verdicts: goals.map((goal) => judge(goal, measures)),
  });
  return {
    goals,
    tried: tried.length,
    start: describe(start as Tried),
    proposals: best(finalists, SIZES.proposals).map(describe),
  };
}
