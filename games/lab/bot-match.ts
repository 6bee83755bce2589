import { showStep } from "../bots/show-step";
import type { Strength } from "../bots/strengths";
import { makeDealKey } from "../engine/deal";
import type { Bot, Game } from "../engine/game";
import type { Entry } from "../engine/play";
import { type MatchSetUp, playEntry, startPlay } from "../engine/replay";
import { MOST_MOVES_PER_GAME } from "./bounds";
import { keepFacts } from "./facts";
import { finish, type Job } from "./job";
import type { MatchFacts } from "./types";

export interface BotMatchOptions {
  readonly rules: unknown;
  /** One for each seat. */
  readonly strengths: readonly Strength[];
  readonly seed: string;
  readonly mostMoves?: number;
}

export interface BotMatch {
  readonly setUp: MatchSetUp;
  readonly entries: readonly Entry[];
  readonly facts: MatchFacts;
}

/** Bots play one match in simulated time, to its end or until the log holds `mostMoves` entries. Yields after each. */
export function* stepBotMatch(game: Game, options: BotMatchOptions): Job<BotMatch> {
  const { rules, strengths, seed, mostMoves = MOST_MOVES_PER_GAME } = options;
  const seats = strengths.length;
  const setUp = { rules, seats, dealKey: makeDealKey(seed, []), people: [] };
  const bots = strengths.map((strength, seat) => game.createBot({ rules, seat, seats, strength, seed }));
  const keeper = keepFacts(game, seats);
  const entries: Entry[] = [];
  let play = startPlay(game, setUp);
  let movesAt: number | null = null;
  let now = 0;
  for (let by = game.turn(play.state); by !== null && entries.length < mostMoves; by = game.turn(play.state)) {
    movesAt ??= now + (game.botPaceMs?.(play.state, strengths[by] as Strength) ?? 0);
    const deadline = game.clock?.nextDeadline(play.state) ?? Infinity;
    // What falls due while the bot takes its time happens first, and the bot sees it before it chooses.
    const waits = deadline <= movesAt;
    now = waits ? deadline : movesAt;
    const entry = { by, at: now, move: waits ? { type: "wait" } : (bots[by] as Bot).choose(game.view(play.state, by)) };
    if (!waits) movesAt = null;
    const step = playEntry(game, play, entry);
    for (const [seat, bot] of bots.entries()) showStep(game, bot, seat, step);
    play = step.state;
    entries.push(entry);
    keeper.note(entry, step);
    yield entries.length / mostMoves;
  }
  return { setUp, entries, facts: keeper.facts(play) };
}

export const playBotMatch = (game: Game, options: BotMatchOptions): BotMatch => finish(stepBotMatch(game, options));
