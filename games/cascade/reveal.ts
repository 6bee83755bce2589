import type { Place } from "./places";
import { refill } from "./rows";
import { checkLevel, scoreSets, setsOf } from "./scoring";
import { inOrder, type State, type Step, withEvent, withFaces } from "./state";

export const beginReveal = (state: State): Step =>
  withEvent(state, { phase: "reveal", revealInMs: state.rules.bonusMs }, { type: "revealBegan" });

/** Picks of one type tend to follow each other, so even their places are the mover's secret. */
export const select = (state: State, place: Place): Step => ({
  state: { ...state, picks: [...state.picks, place] },
  events: [withFaces({ type: "picked", seat: state.turn }, { place }, [state.turn])],
});

export function endReveal(state: State): Step {
  return inOrder(
    withEvent(state, { phase: "chain", picks: [], revealInMs: 0 }, { type: "revealEnded" }),
    (ended) => scoreSets(ended, setsOf(state.columns, state.picks)),
    checkLevel,
    refill,
  );
}
