import type { Viewer } from "../engine/game";
import { choicesFor } from "./choices";
import { turnsToStalemate } from "./ending";
import { finalBreakdowns } from "./scoring";
import { pileOf, type State } from "./state";
import { faceShownAt, mustReveal } from "./turn";
import type { View } from "./types";

function phaseOf(state: State): View["phase"] {
  if (state.over) return "over";
  return mustReveal(state) ? "reveal" : "decide";
}

/** Names each thing that it shows, so a new field of the state stays secret until it is added here. */
function makeView(state: State, viewer: Viewer, isPresent: boolean): View {
  return {
    columns: state.rules.columns,
    matchOn: state.rules.matchOn,
    cells: state.board.map((stack, cell) => ({
      height: stack.length,
      face: (isPresent && faceShownAt(state, cell)) || null,
    })),
    deckSizes: state.decks.map((deck) => deck.length),
    seats: state.hands.map((hand, seat) => ({ handSize: hand.length, pile: pileOf(state, seat) })),
    hand: viewer === null ? null : (state.hands[viewer] ?? null),
    phase: phaseOf(state),
    choices: isPresent ? choicesFor(state, viewer) : null,
    turnsPlayed: state.turnsPlayed,
    turnsToStalemate: turnsToStalemate(state),
    endCause: state.endCause,
    final:
      state.over && isPresent
        ? { board: state.board, hands: state.hands, decks: state.decks, breakdowns: finalBreakdowns(state) }
        : null,
  };
}

export const view = (state: State, viewer: Viewer): View => makeView(state, viewer, true);
export const pastView = (state: State, viewer: Viewer): View => makeView(state, viewer, false);
