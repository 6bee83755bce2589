import type { Game, Seat, Step, Typed } from "./game";
import { applyEntry, type Entry, type Play } from "./play";
import { readRules } from "./stored";

/** What a match starts from. */
export interface MatchSetUp {
  /** As stored: `startPlay` fills in later settings. */
  readonly rules: unknown;
  readonly seats: number;
  readonly dealKey: string;
  /** The seats that people, not bots, held at the start. */
  readonly people: readonly Seat[];
}

export const startPlay = (game: Game, { rules, seats, dealKey, people }: MatchSetUp): Play => ({
  state: game.setUp(readRules(game, rules), seats, dealKey),
  people,
  departures: [],
});

/** For an entry that has to be legal: one from a stored log, or a bot's. */
export function playEntry(game: Game, play: Play, entry: Entry): Step<Play, Typed> {
  const applied = applyEntry(game, play, entry);
  if (applied.ok) return applied;
  throw new Error(`Seat ${entry.by + 1}'s ${entry.move.type} at ${entry.at} ms was refused: ${applied.reason.key}`);
}
