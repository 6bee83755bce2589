import { type GameEvent, leaders, type Outcome } from "../engine/game";
import { publicScores } from "./scoring";
import { countTiles } from "./stacks";
import type { Result, State } from "./state";
import type { EndCause, Event } from "./types";

type Changes = Partial<Pick<State, "board" | "hands" | "decks" | "piles" | "steals">>;

export const turnsToStalemate = (state: State): number =>
  Math.max(0, state.rules.stalemateRounds * state.hands.length - state.quietTurns);

function findEndCause(state: State): EndCause | null {
  if (countTiles(state.board) <= state.rules.endAtTiles) return "board";
  if (countTiles(state.decks) === 0) return "decks";
  return turnsToStalemate(state) === 0 ? "stalemate" : null;
}

function passToNextSeat(before: State, changes: Changes): State {
  const after = { ...before, ...changes };
  const wasQuiet =
    countTiles(after.board) === countTiles(before.board) && countTiles(after.decks) === countTiles(before.decks);
  return {
    ...after,
    faceUp: [],
    turn: (before.turn + 1) % before.hands.length,
    turnsPlayed: before.turnsPlayed + 1,
    quietTurns: wasQuiet ? before.quietTurns + 1 : 0,
  };
}

/** Makes the changes of a turn's last move, hands the turn on and checks for the end. */
export function endTurn(before: State, changes: Changes, event: GameEvent<Event>): Result {
  const seat = before.turn;
  const next = passToNextSeat(before, changes);
  const cause = before.endCause ?? findEndCause(next);
  if (!cause && next.rules.scoreAgain && event.plain.type === "scored") {
    return {
      ok: true,
      state: { ...next, turn: seat },
      events: [event, { plain: { type: "turnEnded", seat, again: true } }],
    };
  }
  const events: GameEvent<Event>[] = [event, { plain: { type: "turnEnded", seat } }];
  if (!cause) return { ok: true, state: next, events };

  const over = !next.rules.finishRound || next.turn === 0 || countTiles(next.board) === 0;
  if (over) events.push({ plain: { type: "gameEnded", seat, cause } });
  else if (!before.endCause) events.push({ plain: { type: "lastRound", seat, cause } });
  return { ok: true, state: { ...next, endCause: cause, over }, events };
}

export function outcome(state: State): Outcome | null {
  if (!state.over || !state.endCause) return null;
  return { cause: state.endCause, winners: leaders(publicScores(state)) };
}
