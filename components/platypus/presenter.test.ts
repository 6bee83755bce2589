import { expect, test } from "vitest";
import { showEvent } from "@/games/engine/events";
import { platypus } from "@/games/platypus";
import { forRandomMatches, pick, viewersOf } from "@/games/platypus/testing/random-matches";
import { english } from "@/messages/languages";
import { durationOf } from "../match/cues";
import { draftedMove, missingKinds, pick as pickTarget, startDraft } from "./draft";
import { presenter } from "./presenter";

const eventsOf = (steps, viewer, sight) =>
  steps.flatMap(({ events }) => events.map((event) => showEvent(event, viewer, sight)));

test("a past view with its step's faces is what the viewer saw live", () => {
  forRandomMatches(30, ({ steps, stream }) => {
    const viewer = pick(viewersOf(steps[0].before), stream);
    const past = [];
    for (const step of steps) {
      const shown = presenter.withFacesOf(platypus.pastView(step.before, viewer), past);
      expect(shown).toEqual({ ...platypus.view(step.before, viewer), choices: null });
      past.push(...eventsOf([step], viewer, "shown"));
    }
  });
});

test("one timeline gives a step its words, its motion and its time", () => {
  const match = { you: 1, players: [{ name: "Ann" }, { name: "Bob" }], view: { columns: 4 } };
  const cuesOf = (step, more) => presenter.cues(step, { match, recent: [], withFaces: true, ...more });
  const steal = [
    { type: "stole", seat: 0, from: 1, face: "TAKE:red" },
    { type: "turnEnded", seat: 0 },
  ];
  expect(english(cuesOf(steal)[0].narration)).toBe("Ann stole red TAKE from you.");
  expect(english(cuesOf(steal, { withFaces: false })[0].narration)).toBe("Ann stole a tile from you.");
  expect(cuesOf(steal)[0].motion).toEqual([{ from: "hand", to: "seat 0", face: "TAKE:red" }]);
  const reveal = { type: "revealed", seat: 1, cell: 5 };
  expect([cuesOf([reveal]), cuesOf([reveal], { recent: [reveal] }), cuesOf(steal)].map(durationOf)).toEqual([
    800, 1600, 1200,
  ]);
});

test("a PEEK is told with its face only where there is one, and a MOVE by both its cells", () => {
  const match = { you: 1, players: [{ name: "Ann" }, { name: "Bob" }], view: { columns: 4 } };
  const say = (event) => english(presenter.cues([event], { match, recent: [], withFaces: true })[0].narration);
  expect(say({ type: "peeked", seat: 0, cell: 5 })).toBe("Ann peeked at a tile in B2.");
  expect(say({ type: "peeked", seat: 1, cell: 5, face: "MOVE:red" })).toBe("You peeked at red MOVE in B2.");
  expect(say({ type: "moved", seat: 0, from: 0, to: 5, isExchange: true })).toBe("Ann exchanged A1 and B2.");
});

test("however a claim is trimmed, it is offered exactly if it is legal", () => {
  const outcomes = new Set();
  forRandomMatches(30, ({ steps, stream }) => {
    for (const { before } of steps) {
      const view = platypus.view(before, before.turn);
      const { choices, hand } = view;
      if (choices.score.length === 0) continue;
      let draft = startDraft("score", choices, view);
      for (const kind of ["cells", "tiles"]) {
        for (const target of draft.targets[kind]) if (stream.below(3) === 0) draft = pickTarget(draft, kind, target);
      }
      const move = { type: "score", cells: draft.picks.cells, tiles: draft.picks.tiles.map((place) => hand[place]) };
      const { ok } = platypus.apply(before, before.turn, move, 0);
      expect(draftedMove(draft, view) !== null).toBe(ok);
      outcomes.add(ok);
    }
  });
  expect(outcomes.size).toBe(2);
});

test("every move that can be put together on the page is legal", () => {
  const made = new Set();
  forRandomMatches(30, ({ steps, stream }) => {
    for (const { before } of steps) {
      const view = platypus.view(before, before.turn);
      const { choices } = view;
      const types = new Set(platypus.legalMoves(before, before.turn).map(({ type }) => type));
      for (const type of [...types].filter((type) => type !== "reveal" && type !== "pass")) {
        let draft = startDraft(type, choices, view);
        for (let [kind] = missingKinds(draft); kind; [kind] = missingKinds(draft)) {
          draft = pickTarget(draft, kind, pick(draft.targets[kind], stream));
        }
        expect(platypus.apply(before, before.turn, draftedMove(draft, view), 0).ok).toBe(true);
        made.add(type);
      }
    }
  });
  expect(made.size).toBe(9);
});
