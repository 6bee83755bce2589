import { z } from "zod";
import { makeDealKey } from "../engine/deal";
import type { Game } from "../engine/game";
import { findGame, games } from "../index";
import { describeIssues } from "../input/issues";

export interface ScenarioResult {
  readonly position: unknown;
  /** As if the game ended now. */
  readonly scores: readonly number[];
  /** Why the game ended, or null while it runs. */
  readonly over: string | null;
  /** The indexes of the moves that were illegal or malformed. */
  readonly rejected: readonly number[];
}

const UNKNOWN_GAME = `game must be one of: ${games.map((game) => game.id).join(", ")}.`;

const scenarioSchema = z.object(
  {
    game: z.string(UNKNOWN_GAME),
    rules: z.unknown().default({}),
    position: z.unknown().optional(),
    moves: z.array(z.unknown(), "moves must be a list.").default([]),
    seed: z.union([z.string(), z.number()], "seed must be a string or a number.").default(""),
    salts: z.array(z.string("salts must be a string."), "salts must be a list of strings.").default([]),
  },
  "A scenario must be a JSON object.",
);

/** Moves of a game without a clock carry no time. */
const moveTimeSchema = z.object({ at: z.number() }).catch({ at: 0 });

function read<Value>(parse: () => Value, field?: string): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof z.ZodError ? new Error(describeIssues(error, field), { cause: error }) : error;
  }
}

/** The clock runs to the move's time first, even if the move is then refused. */
function tryMove(game: Game, before: unknown, written: unknown): { state: unknown; accepted: boolean } {
  const { at } = moveTimeSchema.parse(written);
  const state = game.clock?.advance(before, at).state ?? before;
  const move = game.moveSchema.safeParse(written);
  if (!move.success) return { state, accepted: false };
  const applied = game.apply(state, game.turn(state) ?? 0, move.data, at);
  return { state: applied.ok ? applied.state : state, accepted: applied.ok };
}

/** Plays each move for whoever is to move. Throws an Error with a one-line message for input that cannot be read. */
export function playScenario(input: unknown): ScenarioResult {
  const scenario = read(() => scenarioSchema.parse(input));
  const game = findGame(scenario.game);
  if (!game) throw new Error(UNKNOWN_GAME);
  const rules = read(() => game.scenario.rulesSchema.parse(scenario.rules), "rules");
  const dealKey = makeDealKey(String(scenario.seed), scenario.salts);

  let state = read(() => game.scenario.start(rules, scenario.position, dealKey), "position");
  const rejected: number[] = [];
  for (const [index, move] of scenario.moves.entries()) {
    const tried = tryMove(game, state, move);
    state = tried.state;
    if (!tried.accepted) rejected.push(index);
  }

  const { position, scores } = game.scenario.report(state);
  return { position, scores, over: game.outcome(state)?.cause ?? null, rejected };
}
