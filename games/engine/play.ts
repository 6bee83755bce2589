import { message } from "@/messages/message";
import { type Applied, type Game, illegal, type Outcome, type Seat, type Typed } from "./game";

// What holds for a match of any game: players can leave it. The site and the checker of records both play through here.

export const DEPARTURES = ["resign", "timeout"] as const;

export interface Departure {
  readonly seat: Seat;
  readonly cause: (typeof DEPARTURES)[number];
}

/** The event that tells of a departure. */
export type Left = { readonly type: "left" } & Departure;

export interface Play {
  readonly state: unknown;
  /** The seats that people, not bots, held at the start. */
  readonly people: readonly Seat[];
  /** In the order of leaving. */
  readonly departures: readonly Departure[];
}

/** One line of a match's log: a move, a departure, or `wait` for the clock. */
export interface Entry {
  readonly by: Seat;
  /** Milliseconds since the start. */
  readonly at: number;
  readonly move: Typed;
}

export interface Standing extends Outcome {
  /** For each seat, from 1. Equal results share a rank. */
  readonly ranks: readonly number[];
}

export const hasLeft = ({ departures }: Pick<Play, "departures">, seat: Seat): boolean =>
  departures.some((departure) => departure.seat === seat);

/** With more than two seats a bot plays on for whoever left, as long as there is a person to play with. */
function endsByDeparture(game: Game, play: Play): boolean {
  if (play.departures.length === 0) return false;
  return game.scores(play.state).length <= 2 || play.people.every((seat) => hasLeft(play, seat));
}

function depart(game: Game, before: Play, departure: Departure, at: number): Applied<Play, Typed> {
  const { state, events } = game.clock?.advance(before.state, at) ?? { state: before.state, events: [] };
  if (game.turn(state) === null) return illegal(message("illegal:gameOver"));
  if (hasLeft(before, departure.seat) || !before.people.includes(departure.seat)) {
    return illegal(message("illegal:seatNotHeld"));
  }
  const play = { ...before, state, departures: [...before.departures, departure] };
  const left: Left = { type: "left", ...departure };
  return {
    ok: true,
    state: endsByDeparture(game, play) ? { ...play, state: game.halt(state) } : play,
    events: [...events, { plain: left }],
  };
}

export function applyEntry(game: Game, play: Play, { by, at, move }: Entry): Applied<Play, Typed> {
  const cause = DEPARTURES.find((type) => type === move.type);
  if (cause) return depart(game, play, { seat: by, cause }, at);
  const applied = game.apply(play.state, by, move, at);
  return applied.ok ? { ...applied, state: { ...play, state: applied.state } } : applied;
}

/** Null while the match runs. Whoever left ranks below all who stayed, and the first to leave is last. */
export function standingOf(game: Game, play: Play): Standing | null {
  if (game.turn(play.state) !== null) return null;
  const { state, departures } = play;
  const scores = game.scores(state);
  const merits = scores.map((score, seat) => {
    const order = departures.findIndex((departure) => departure.seat === seat);
    return order < 0 ? score : order - departures.length;
  });
  const ranks = merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
  const own = game.outcome(state);
  const first = ranks.flatMap((rank, seat) => (rank === 1 && !hasLeft(play, seat) ? [seat] : []));
  return {
    cause: own?.cause ?? departures.at(-1)?.cause ?? "",
    winners: own && departures.length === 0 ? own.winners : first,
    ranks,
  };
}
