import { expect, test } from "vitest";
import { showEvent } from "@/games/engine/events";
import { platypus } from "@/games/platypus";
import { forRandomMatches, pick, viewersOf } from "@/games/platypus/testing/random-matches";
import { draftedMove, missingKinds, pick as pickTarget, startDraft } from "./draft";
import { sceneBetween } from "./scene";

const eventsOf = (steps, viewer, sight) =>
  steps.flatMap(({ events }) => events.map((event) => showEvent(event, viewer, sight)));

test("a recap shows each moment of a match just as the viewer would have seen it live", () => {
  forRandomMatches(30, ({ steps, stream }) => {
    const viewer = pick(viewersOf(steps[0].before), stream);
    const now = stream.below(steps.length) + 1;
    const view = platypus.view(steps[now - 1].after, viewer);
    for (const [index, { before }] of steps.slice(0, now).entries()) {
      const past = eventsOf(steps.slice(0, index), viewer, "shown");
      const { cells, deckSizes, seats, hand } = platypus.view(before, viewer);
      expect(sceneBetween(view, past, eventsOf(steps.slice(index, now), viewer, "shown"), viewer)).toEqual({
        ...{ cells, deckSizes, seats, hand },
        scores: platypus.scores(before),
      });
    }
  });
});

test("tiles that are face up now stay so, though their events have lost their faces", () => {
  forRandomMatches(10, ({ steps }) => {
    for (const [index, { before }] of steps.entries()) {
      const view = platypus.view(before, 0);
      expect(sceneBetween(view, eventsOf(steps.slice(0, index), 0, "faceless"), [], 0).cells).toEqual(view.cells);
    }
  });
});

test("every move that can be put together on the page is legal", () => {
  const made = new Set();
  forRandomMatches(30, ({ steps, stream }) => {
    for (const { before } of steps) {
      const { choices, hand } = platypus.view(before, before.turn);
      const types = new Set(platypus.legalMoves(before, before.turn).map(({ type }) => type));
      for (const type of [...types].filter((type) => type !== "reveal" && type !== "pass")) {
        let draft = startDraft(type, choices, hand);
        for (const kind of missingKinds(draft)) draft = pickTarget(draft, kind, pick(draft.targets[kind], stream));
        expect(platypus.apply(before, before.turn, draftedMove(draft, hand), 0).ok).toBe(true);
        made.add(type);
      }
    }
  });
  expect(made.size).toBe(7);
});
