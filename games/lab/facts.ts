import { type Game, leaders, type Seat, type Step, type Typed } from "../engine/game";
import { DEPARTURES, type Entry, type Play, standingOf } from "../engine/play";
import { type MatchSetUp, playEntry, startPlay } from "../engine/replay";
import type { MatchFacts } from "./types";

export const UNFINISHED = "unfinished";

const NOT_MOVES: readonly string[] = ["wait", ...DEPARTURES];

export interface FactKeeper {
  note(entry: Entry, step: Step<Play, Typed>): void;
  facts(last: Play): MatchFacts;
}

export function keepFacts(game: Game, seats: number): FactKeeper {
  const moves: Record<string, number> = {};
  const points: Record<string, number> = {};
  let turns = 0;
  let leader: Seat | undefined;
  let leadChanges = 0;
  let mover: Seat = 0;
  let handOvers = 0;
  return {
    note({ move: { type } }, { state: { state }, events }) {
      for (const [source, gained] of game.pointSources?.inStep?.(events) ?? []) {
        points[source] = (points[source] ?? 0) + gained;
      }
      if (!NOT_MOVES.includes(type)) moves[type] = (moves[type] ?? 0) + 1;
      const next = game.turn(state);
      if (next !== null && next !== mover) {
        mover = next;
        handOvers++;
      }
      if (game.turnsPlayed(state) === turns && next !== null) return;
      turns = game.turnsPlayed(state);
      const [first, level] = leaders(game.scores(state));
      // A tie leaves the lead with whoever had it.
      if (level !== undefined) return;
      if (leader !== undefined && leader !== first) leadChanges++;
      leader = first;
    },
    facts(play) {
      const scores = game.scores(play.state);
      const { cause, winners } = standingOf(game, play) ?? { cause: UNFINISHED, winners: leaders(scores) };
      const levelsCleared = seats === 1 && game.levels ? game.levels.cleared(play.state) : null;
      const bySource = game.pointSources && { points: { ...points, ...game.pointSources.atEnd?.(play.state) } };
      return { seats, cause, winners, scores, turns, moves, leadChanges, handOvers, levelsCleared, ...bySource };
    },
  };
}

/** Plays a stored log again, as it is read. Throws if the rules refuse one of its entries. */
export async function factsOfMatch(
  game: Game,
  setUp: MatchSetUp,
  entries: Iterable<Entry> | AsyncIterable<Entry>,
): Promise<MatchFacts> {
  const keeper = keepFacts(game, setUp.seats);
  let play = startPlay(game, setUp);
  for await (const entry of entries) {
    const step = playEntry(game, play, entry);
    keeper.note(entry, step);
    play = step.state;
  }
  return keeper.facts(play);
}
