import { message, type Text } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { checkGameCount } from "./batch";
import { MOST_MOVES } from "./bounds";
import type { Job } from "./job";
import type { Sweep, SweepPoint } from "./question-types";
import { playTrials, type Variation } from "./trials";
import { axisOf, changeRules, spaceEvenly, type Varied } from "./vary";

export interface SweepOptions {
  readonly rules: unknown;
  readonly seats: number;
  /** Without it, the number of players is swept. */
  readonly setting?: Varied;
  /** For each value. */
  readonly games: number;
  readonly strength: Strength;
  readonly seed: string;
  readonly mostMoves?: number;
}

type Sample = { readonly label: Text; readonly seats: number } & (Variation | { readonly fault: Text });

/** What a sweep will play. Throws for a setting that cannot be swept. */
export function planSweep(
  game: Game,
  { rules, seats, setting }: Pick<SweepOptions, "rules" | "seats" | "setting">,
): { label: Text; samples: Sample[] } {
  if (!setting) {
    const { min, max } = game.seatRange(rules);
    const samples = spaceEvenly(min, max).map((count) => ({ label: String(count), rules, seats: count }));
    return { label: message("lab:players"), samples };
  }
  const { field, choices } = axisOf(game, rules, setting);
  return {
    label: field.label,
    samples: choices.map(({ label, value }) => ({
      label,
      seats,
      ...changeRules(game, rules, { [field.key]: value }, seats),
    })),
  };
}

/** Measures the rules at each value of one setting, or at each number of players. */
export function* sweep(game: Game, options: SweepOptions): Job<Sweep<Text>> {
  const { games, mostMoves = MOST_MOVES } = options;
  checkGameCount("games", games, 1);
  const { label, samples } = planSweep(game, options);
  const playable = samples.filter((sample) => "rules" in sample);
  const trials = yield* playTrials(game, playable, { ...options, mostMoves });
  const points = samples.map((sample): SweepPoint<Text> => {
    if ("fault" in sample) return { ...sample, rules: null, games: 0, measures: {} };
    const { matches = [], measures = {}, isEndless } = trials[playable.indexOf(sample)] ?? {};
    return { ...sample, games: matches.length, measures, fault: isEndless ? message("lab:endless") : null };
  });
  return { label, points };
}
