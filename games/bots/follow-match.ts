import type { Game, Seat, Typed } from "../engine/game";
import type { Entry } from "../engine/play";
import { type MatchSetUp, playEntry, startPlay } from "../engine/replay";
import { readRules } from "../engine/stored";
import { showStep } from "./show-step";
import type { Strength } from "./strengths";

export interface BotSeat {
  readonly seat: Seat;
  readonly strength: Strength;
  /** Keep it the same for the whole match, or a bot that is made again would forget other faces. */
  readonly seed: string;
}

/** A bot that is following one match's log. */
export interface SeatedBot {
  /** Call it with each entry, in order. The bot learns only what its seat was shown. */
  observe(entry: Entry): void;
  /** Changes nothing. Throws unless its seat is to move. */
  choose(): Typed;
}

export function followMatch(game: Game, setUp: MatchSetUp, { seat, strength, seed }: BotSeat): SeatedBot {
  const bot = game.createBot({ rules: readRules(game, setUp.rules), seats: setUp.seats, seat, strength, seed });
  let play = startPlay(game, setUp);
  return {
    observe(entry) {
      const step = playEntry(game, play, entry);
      showStep(game, bot, seat, step);
      play = step.state;
    },
    choose() {
      if (game.turn(play.state) !== seat) throw new Error(`It is not seat ${seat + 1}'s turn.`);
      return bot.choose(game.view(play.state, seat));
    },
  };
}
