import { includesPlace, placeName, type View } from "@/games/cascade/public";
import { message } from "@/messages/message";
import type { Sound } from "../match/audio/sounds";
import type { Cue, Presenter, StepContext } from "../match/cues";
import { narrateDeparture, who } from "../match/names";
import type { Card, Motion } from "./effects";
import { faceName } from "./face-name";
import type { CascadeEvent } from "./session";

const FLIP_MS = 750;
/** The odd card is up for one step only, so a step that ends a chain needs the longest look. */
const OUTCOME_MS = 1600;
/** What follows from a flip sounds after it. */
const AFTER_FLIP_MS = 90;
const AFTER_SCORE_MS = 400;

const scoredCards = (event: CascadeEvent): Card[] =>
  event.type === "scored"
    ? event.sets.flatMap(({ cards }, set) => cards.map((card) => ({ ...card, face: event.faces?.[set] })))
    : [];

/** A flipped card that ended its chain without scoring, at the place to which it has fallen. */
function oddCard({ column, row, face }: Card, step: readonly CascadeEvent[]): Card | null {
  const gone = step.flatMap(scoredCards);
  if (!step.some(({ type }) => type === "chainEnded") || includesPlace(gone, { column, row })) return null;
  return { column, row: row - gone.filter((card) => card.column === column && card.row < row).length, face };
}

function cueOf(
  event: CascadeEvent,
  step: readonly CascadeEvent[],
  { match, recent, withFaces }: StepContext<View, CascadeEvent>,
): Cue<Motion> {
  const mover = who(match, event.seat);
  const last = { at: AFTER_SCORE_MS, ms: OUTCOME_MS - AFTER_SCORE_MS };
  switch (event.type) {
    case "flipped": {
      const { column, row, face } = event;
      const card = withFaces && face ? faceName(face) : message("cascade:aCard");
      const narration = message("cascade:event.flipped", { ...mover, card, place: placeName(event) });
      const odd = oddCard({ column, row, face }, step);
      const sound: Sound = odd ? { name: "miss" } : { name: "flip", level: chainOf(recent).length };
      return { ms: FLIP_MS, narration, motion: { odd }, sound };
    }
    case "picked": {
      const picksBefore = recent.length - 1 - recent.findLastIndex(({ type }) => type !== "picked");
      return { ms: 0, sound: { name: "flip", level: picksBefore } };
    }
    case "scored": {
      const gone = scoredCards(event);
      const points = event.sets.reduce((sum, set) => sum + set.points, 0);
      const narration = message("cascade:event.scored", { ...mover, count: gone.length, points });
      const timing = { at: AFTER_FLIP_MS, ms: OUTCOME_MS - AFTER_FLIP_MS };
      const sound: Sound = { name: "score", level: Math.max(0, gone.length - 2) };
      return { ...timing, narration, motion: { gone, points }, sound, gain: { seat: event.seat, points } };
    }
    case "rowFell": {
      const timing = step.some(({ type }) => type === "scored") ? last : { ms: OUTCOME_MS };
      return {
        ...timing,
        narration: message("cascade:event.rowFell"),
        motion: { hasRowFallen: true },
        sound: { name: "fall" },
      };
    }
    case "revealBegan":
      return { ...last, narration: message("cascade:event.revealBegan", mover), sound: { name: "bonus" } };
    case "revealEnded":
      return { ms: OUTCOME_MS, narration: message("cascade:event.revealEnded") };
    case "levelCleared": {
      const narration = message("cascade:event.levelCleared", { level: event.level });
      // The end of the last level is the result screen's to celebrate.
      return { ...last, narration, sound: step.some(({ type }) => type === "gameEnded") ? undefined : { name: "win" } };
    }
    case "gameEnded":
      return { ...last, narration: message(`cascade:end.${event.cause}`) };
    case "left":
      return { ms: OUTCOME_MS, narration: narrateDeparture(match, event) };
    default:
      return { ms: OUTCOME_MS };
  }
}

/** The cards that the chain in progress has flipped. */
export const chainOf = (shown: readonly CascadeEvent[]): Card[] =>
  shown
    .slice(shown.findLastIndex(({ type }) => type === "chainEnded") + 1)
    .flatMap((event) => (event.type === "flipped" ? [{ column: event.column, row: event.row, face: event.face }] : []));

export const presenter: Presenter<View, CascadeEvent, Motion> = {
  cues: (step, context) => step.map((event) => cueOf(event, step, context)),

  withFacesOf(view, shown) {
    const chain = chainOf(shown);
    const columns = view.columns?.map((cards, column) =>
      cards.map((_, row) => chain.find((card) => card.column === column && card.row === row)?.face ?? null),
    );
    return { ...view, columns: columns ?? null, chain, picks: [], revealEndsAt: null };
  },
};
