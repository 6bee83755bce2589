import { type Message, message } from "@/messages/message";
import { showEvent } from "../engine/events";
import type { Game, Typed } from "../engine/game";
import { type Standing, standingOf } from "../engine/play";
import { findGame } from "../index";
import { InputError } from "../input/input-error";

// A tutorial's match, with every engine in it. Only the tutorial's page loads this.

export const LEARNER = 0;

export interface Practice {
  readonly step: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly advice: Message | undefined;
  /** The move that the lesson asks for, of the learner or of the coach. Null at the end. */
  readonly nextMove: Typed | null;
  /** What the learner may see of the match, and of its latest move. */
  readonly shown: {
    readonly rules: unknown;
    readonly view: unknown;
    readonly turn: number | null;
    readonly scores: readonly number[];
    readonly outcome: Standing | null;
  };
  readonly events: readonly Typed[];
  /** Throws an InputError, for the learner, unless this is the move that the lesson asks for. */
  play(move: unknown): Practice;
}

function practiceAt(game: Game, rules: unknown, state: unknown, step: number, events: readonly Typed[]): Practice {
  const { steps, farewell } = game.tutorial;
  const turn = game.turn(state);
  const wanted = steps[step]?.move;
  const spell = (move: unknown): string => JSON.stringify(game.moveSchema.parse(move));
  const outcome = standingOf(game, { state, people: [LEARNER], departures: [] });
  return {
    step,
    progress: step / steps.length,
    advice: wanted ? steps.slice(0, step + 1).findLast(({ advice }) => advice)?.advice : farewell,
    nextMove: wanted ?? null,
    shown: { rules, view: game.view(state, LEARNER), turn, scores: game.scores(state), outcome },
    events,
    play(move) {
      if (turn === null || spell(move) !== spell(wanted)) throw new InputError(message("learn:followCoach"));
      const applied = game.apply(state, turn, game.moveSchema.parse(move), 0);
      if (!applied.ok) throw new InputError(applied.reason);
      return practiceAt(
        game,
        rules,
        applied.state,
        step + 1,
        applied.events.map((event) => showEvent(event, LEARNER, "shown")),
      );
    },
  };
}

export function startPractice(gameId: string): Practice {
  const game = findGame(gameId);
  if (!game) throw new Error(`There is no game called ${gameId}.`);
  const rules = game.scenario.rulesSchema.parse(game.tutorial.rules);
  return practiceAt(game, rules, game.scenario.start(rules, game.tutorial.position, "00"), 0, []);
}
