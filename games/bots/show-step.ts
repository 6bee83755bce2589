import { showEvent } from "../engine/events";
import type { Bot, Game, Seat, Step, Typed } from "../engine/game";
import type { Play } from "../engine/play";

/** The only way in to a bot: what a person in its seat was shown. */
export function showStep(game: Game, bot: Bot, seat: Seat, { state: play, events }: Step<Play, Typed>): void {
  bot.observe(
    events.map((event) => showEvent(event, seat, "shown")),
    () => game.view(play.state, seat),
  );
}
