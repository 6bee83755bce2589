import { message, type Text } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { InputError } from "../input/input-error";
import { type Batch, checkGameCount, type Played, playBatches } from "./batch";
import { MOST_MOVES, MOST_MOVES_PER_GAME } from "./bounds";
import { compareStrengths } from "./comparison";
import { UNFINISHED } from "./facts";
import type { Job } from "./job";
import { buildReport, countLevels } from "./report";
import type { SimulationReport, Warning } from "./types";
import { levelWarnings } from "./warnings";

export const DEFAULT_STRENGTH: Strength = "sharp";

export interface SimulationOptions {
  /** As the game's `rulesSchema` gives them. */
  readonly rules: unknown;
  readonly seats: number;
  readonly games: number;
  readonly seed: string;
  readonly strength?: Strength;
  /** Further games for each pair of strengths, or in solo play for each strength. None unless asked for. */
  readonly comparisonGames?: number;
  readonly mostMoves?: number;
}

export function checkSeats(game: Game, rules: unknown, seats: number): void {
  const { min, max } = game.seatRange(rules);
  if (Number.isInteger(seats) && seats >= min && seats <= max) return;
  throw new InputError(message("lab:error.seats", { min, max, game: game.title }));
}

function boundWarnings({ facts, ranOut }: Played, batches: readonly Batch[], mostMoves: number): Warning<Text>[] {
  const played = facts.flat();
  const asked = batches.reduce((sum, { games }) => sum + games, 0);
  const unfinished = played.filter(({ cause }) => cause === UNFINISHED).length;
  const texts = [
    ranOut && message("lab:warning.ranOut", { moves: mostMoves, played: played.length, asked }),
    unfinished > 0 &&
      message("lab:warning.unfinished", { unfinished, played: played.length, moves: MOST_MOVES_PER_GAME }),
  ];
  return texts.flatMap((text): Warning<Text>[] => (text ? [{ kind: "cutShort", text }] : []));
}

/** Bots of one strength play each other. Its first step throws for counts that are out of bounds. */
export function* simulate(game: Game, options: SimulationOptions): Job<SimulationReport<Text>> {
  const {
    rules,
    seats,
    games,
    seed,
    strength = DEFAULT_STRENGTH,
    comparisonGames = 0,
    mostMoves = MOST_MOVES,
  } = options;
  checkSeats(game, rules, seats);
  checkGameCount("games", games, 1);
  checkGameCount("The number of games to compare strengths", comparisonGames, 0);

  const strengths = Array.from({ length: seats }, () => strength);
  const comparison = compareStrengths(game, rules, seats, comparisonGames, seed);
  const main: Batch = { games, match: (index) => ({ rules, strengths, seed: `${seed}/${index}` }) };
  const batches = [main, ...comparison.batches];
  const played = yield* playBatches(game, batches, mostMoves);

  const [matches = [], ...others] = played.facts;
  const report = buildReport(game, rules, seats, matches);
  const compared = comparison.read(others);
  const bounds = boundWarnings(played, batches, mostMoves);
  // A late level is meant to stop a middling bot, so only the perfect one's failure is a warning.
  const bestRuns = strength === "perfect" ? matches : (others.at(-1) ?? []);
  return {
    ...report,
    seed,
    strength,
    gamesAsked: games,
    movesPlayed: played.moves,
    cutShort: bounds.length > 0,
    charts: [...report.charts, ...compared.charts],
    warnings: [
      ...bounds,
      ...report.warnings.filter(({ kind }) => kind !== "level"),
      ...levelWarnings(bestRuns, countLevels(game, rules, seats)),
      ...compared.warnings,
    ],
  };
}
