import { showEvent } from "../events";
import type { Bot, Game, Seat, Step, Typed } from "../game";
import { applyEntry, type Entry, type Play } from "../play";

/** What a match starts from. */
export interface MatchSetUp {
  readonly rules: unknown;
  readonly seats: number;
  readonly dealKey: string;
  /** The seats that people, not bots, held at the start. */
  readonly people: readonly Seat[];
}

export const startPlay = (game: Game, { rules, seats, dealKey, people }: MatchSetUp): Play => ({
  state: game.setUp(rules, seats, dealKey),
  people,
  departures: [],
});

/** For an entry that has to be legal: one from a stored log, or a bot's. */
export function playEntry(game: Game, play: Play, entry: Entry): Step<Play, Typed> {
  const applied = applyEntry(game, play, entry);
  if (applied.ok) return applied;
  throw new Error(`Seat ${entry.by + 1}'s ${entry.move.type} at ${entry.at} ms was refused: ${applied.reason}`);
}

/** The only way in to a bot: what a person in its seat was shown. */
export function showStep(game: Game, bot: Bot, seat: Seat, { state: play, events }: Step<Play, Typed>): void {
  bot.observe(
    events.map((event) => showEvent(event, seat, "shown")),
    () => game.view(play.state, seat),
  );
}
