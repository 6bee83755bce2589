import { BONUS, type Face } from "./faces";
import { cardAt, type Place } from "./places";
import { beginReveal } from "./reveal";
import { dropRow, refill } from "./rows";
import { checkLevel, scoreSets } from "./scoring";
import { endGame, inOrder, isSolo, type State, type Step, unchanged, withEvent, withFaces } from "./state";

function afterTurn(state: State): Step {
  const { turn, scores, rules, turnsPlayed } = state;
  if (turn === 0 && scores.some((score) => score >= rules.target)) return endGame(state, "target");
  return turnsPlayed % rules.rowEveryTurns === 0 ? dropRow(state) : unchanged(state);
}

function endTurn(state: State): Step {
  const turnsPlayed = state.turnsPlayed + 1;
  if (isSolo(state)) return unchanged({ ...state, turnsPlayed });
  const turn = (state.turn + 1) % state.scores.length;
  return inOrder(withEvent(state, { turn, turnsPlayed }, { type: "turnEnded" }), afterTurn);
}

export const chainFace = ({ columns, chain: [first] }: State): Face | undefined => first && cardAt(columns, first);

export function endChain(state: State): Step {
  const isBonusPair = chainFace(state) === BONUS && state.chain.length === 2;
  return inOrder(
    scoreSets(state, [state.chain]),
    (scored) => withEvent(scored, { chain: [] }, { type: "chainEnded" }),
    checkLevel,
    refill,
    isBonusPair ? beginReveal : endTurn,
  );
}

/** The caller has checked that a card lies face down there. */
export function flip(state: State, place: Place): Step {
  const face = cardAt(state.columns, place) as Face;
  const isOdd = face !== (chainFace(state) ?? face);
  const chain = isOdd ? state.chain : [...state.chain, place];
  const event = withFaces({ type: "flipped", seat: state.turn, ...place }, { face }, "everybody");
  const flipped = { state: { ...state, chain }, events: [event] };
  const ends = isOdd || (face === BONUS && chain.length === 2) || chain.length === state.columns.flat().length;
  return ends ? inOrder(flipped, endChain) : flipped;
}
