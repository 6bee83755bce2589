import { expect, test } from "vitest";
import { makeDealKey } from "../engine/deal";
import { platypus } from "./index";
import { eventsSeen, opened, pass, play, refusal } from "./testing/moves";
import { position } from "./testing/position";
import { forRandomMatches, pick, probeMoves, viewersOf } from "./testing/random-matches";
import { FACES } from "./tiles";

const ANY_FACE = /[A-Z]+:[a-z]+/;
const OTHER_KEY = makeDealKey("another seed", []);

/** Everything that the engine lets out to a viewer about one state. */
function observe(state, viewer, probes = []) {
  return JSON.stringify({
    view: platypus.view(state, viewer),
    pastView: platypus.pastView(state, viewer),
    table: [platypus.turn(state), platypus.turnsPlayed(state), platypus.scores(state), platypus.outcome(state)],
    moves: viewer === null ? [] : platypus.legalMoves(state, viewer),
    refusals: viewer === null ? [] : probes.map((move) => refusal(state, move, viewer)),
  });
}

/** A state that differs in every tile that the viewer cannot see, and in the key. `shown` spares more. */
function scramble(state, viewer, stream, shown = {}) {
  const redraw = (tiles, keepTop) =>
    tiles.map((tile, index) => (keepTop && index === tiles.length - 1 ? tile : pick(FACES, stream)));
  return {
    ...state,
    dealKey: shown.seat === undefined ? OTHER_KEY : state.dealKey,
    board: state.board.map((stack, cell) => redraw(stack, state.faceUp.includes(cell) || cell === shown.cell)),
    decks: state.decks.map((deck, index) => redraw(deck, index === shown.deck)),
    hands: state.hands.map((hand, seat) => (seat === viewer || seat === shown.seat ? hand : redraw(hand).sort())),
  };
}

/** What a move may teach a viewer, by the rule book's table. */
function shownBy(move, mover, viewer) {
  if (move.type === "reveal" || move.type === "flip") return { cell: move.cell };
  if (move.type === "steal" && (viewer === mover || viewer === move.seat)) return { seat: move.seat };
  if ((move.type === "swap" || move.type === "peek") && viewer === mover) return { cell: move.cell };
  if (move.type === "draw" && viewer === mover) return { deck: move.deck };
  return {};
}

/** The same move, as far as the viewer can tell, in a state where the hidden things differ. */
function makeTwin(state, move, viewer, stream) {
  const mover = state.turn;
  const twin = scramble(state, viewer, stream, shownBy(move, mover, viewer));
  if (viewer === mover) return { twin, twinMove: move };
  if (move.type === "swap") return { twin, twinMove: { ...move, tile: pick(twin.hands[mover], stream) } };
  if (move.type !== "score") return { twin, twinMove: move };
  const hand = [...move.tiles, ...twin.hands[mover].slice(move.tiles.length)].sort();
  return { twin: { ...twin, hands: twin.hands.with(mover, hand) }, twinMove: move };
}

test("hidden tiles and the key change nothing in a viewer's view, scores, legal moves or refusals", () => {
  forRandomMatches(20, ({ steps, stream }) => {
    for (const { before } of steps) {
      const probes = probeMoves(before, stream);
      for (const viewer of new Set([before.turn, pick(viewersOf(before), stream)])) {
        expect(observe(scramble(before, viewer, stream), viewer, probes)).toBe(observe(before, viewer, probes));
      }
    }
  });
});

test("a move teaches a viewer only what the rules show them", () => {
  const compared = new Set();
  forRandomMatches(40, ({ steps, stream }) => {
    for (const { before, move, after } of steps) {
      for (const viewer of viewersOf(before)) {
        const { twin, twinMove } = makeTwin(before, move, viewer, stream);
        // A mover who acts admits to having no match, so a twin with a match cannot make this move.
        if (viewer !== before.turn && refusal(twin, twinMove)?.startsWith("You have a match")) continue;
        expect(JSON.stringify(eventsSeen(twin, twinMove, viewer))).toBe(
          JSON.stringify(eventsSeen(before, move, viewer)),
        );
        if (!after.over) expect(observe(play(twin, twinMove), viewer)).toBe(observe(after, viewer));
        compared.add(`${move.type} by ${viewer === before.turn ? "the viewer" : "another"}`);
      }
    }
  });
  expect(compared.size).toBe(2 * 11);
});

test("a past view is the same whatever lay on the board, face up or not, and even at the end", () => {
  forRandomMatches(20, ({ steps, stream }) => {
    for (const { after } of steps) {
      const viewer = pick(viewersOf(after), stream);
      const twin = { ...scramble({ ...after, faceUp: [] }, viewer, stream), faceUp: after.faceUp };
      expect(platypus.pastView(twin, viewer)).toEqual(platypus.pastView(after, viewer));
    }
  });
});

test("no plain event holds a face", () => {
  forRandomMatches(60, ({ steps }) => {
    expect(JSON.stringify(steps.flatMap(({ events }) => events.map(({ plain }) => plain)))).not.toMatch(ANY_FACE);
  });
});

test.each([1, null])("viewer %s cannot tell whether the mover has a match in hand", (viewer) => {
  const holding = (hand) => opened(position({ board: "DRAW:red  TAKE:red", hands: [hand, "FLIP:red"] }));
  const [withMatch, without] = [holding("DRAW:blue"), holding("SWAP:blue")];
  const moverMoves = [withMatch, without].flatMap((state) => platypus.legalMoves(state, 0));
  expect(observe(withMatch, 0)).not.toBe(observe(without, 0));
  expect(observe(withMatch, viewer, moverMoves)).toBe(observe(without, viewer, moverMoves));
  expect(eventsSeen(withMatch, pass, viewer)).toEqual(eventsSeen(without, pass, viewer));
});
