import type { Game, Seat, Typed } from "../engine/game";
import type { Entry } from "../engine/play";
import { type MatchSetUp, playEntry, startPlay } from "../engine/replay";
import { showStep } from "./show-step";
import type { Strength } from "./strengths";

export interface BotSeat {
  readonly seat: Seat;
  readonly strength: Strength;
  /** Keep it the same for the whole match, or the bot would forget other faces at each move. */
  readonly seed: string;
}

/** Makes a new bot, shows it the whole log, and asks it once. Throws unless that seat is to move. */
export function chooseBotMove(game: Game, setUp: MatchSetUp, entries: readonly Entry[], botSeat: BotSeat): Typed {
  const { seat, strength, seed } = botSeat;
  const bot = game.createBot({ rules: setUp.rules, seats: setUp.seats, seat, strength, seed });
  let play = startPlay(game, setUp);
  for (const entry of entries) {
    const step = playEntry(game, play, entry);
    showStep(game, bot, seat, step);
    play = step.state;
  }
  if (game.turn(play.state) !== seat) throw new Error(`It is not seat ${seat + 1}'s turn.`);
  return bot.choose(game.view(play.state, seat));
}
