import { expect, test } from "vitest";
import { makeDealKey } from "../engine/deal";
import { showEvent } from "../engine/events";
import { cascade } from "./index";
import { includesPlace, placesOf } from "./places";
import { forRandomMatches, pick } from "./testing/random-matches";

const plainEvents = (steps) => steps.flatMap(({ events }) => events.map(({ plain }) => plain));

function probeMoves(state) {
  const places = [...placesOf(state.columns), { column: 0, row: 99 }, { column: 99, row: 0 }];
  const others = ["stop", "pause", "resume", "nextLevel"].map((type) => ({ type }));
  return [...["flip", "select"].flatMap((type) => places.map((place) => ({ type, ...place }))), ...others];
}

test("every game ends, and the random games reach every kind of event and ending", () => {
  const reached = new Set();
  forRandomMatches(200, ({ steps, end }, { seats }) => {
    reached.add(`${seats === 1 ? "solo" : "versus"}-${cascade.outcome(end).cause}`);
    for (const { type } of plainEvents(steps)) reached.add(type);
  });
  expect([...reached].sort().join(" ")).toBe(
    "chainEnded flipped gameEnded levelBegan levelCleared paused picked resumed revealBegan revealEnded rowFell scored " +
      "solo-overflow solo-target turnEnded versus-overflow versus-target",
  );
});

test("cards come only in rows and leave only by scoring, and no column passes the height", () => {
  forRandomMatches(100, ({ steps }, { rules }) => {
    for (const step of steps.filter(({ move }) => move.type !== "nextLevel")) {
      const events = plainEvents([step]);
      const fallen = rules.columns * events.filter(({ type }) => type === "rowFell").length;
      const sets = events.flatMap(({ sets }) => sets ?? []);
      const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
      expect(step.after.columns.flat().length).toBe(
        step.before.columns.flat().length + fallen - sum(sets.map(({ cards }) => cards.length)),
      );
      expect(sum(step.after.scores)).toBe(sum(step.before.scores) + sum(sets.map(({ points }) => points)));
      expect(Math.max(...step.after.columns.map(({ length }) => length))).toBeLessThanOrEqual(rules.height);
    }
  });
});

test("the listed moves are exactly those that apply", () => {
  forRandomMatches(30, ({ steps }) => {
    for (const { before } of steps) {
      const applies = (move) => cascade.apply(before, before.turn, move, before.clock).ok;
      expect(cascade.legalMoves(before, before.turn)).toEqual(probeMoves(before).filter(applies));
    }
  });
});

test("replaying gives the same states and events, even when each is stored in between", () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  forRandomMatches(40, ({ steps }, { rules, seats, seed }) => {
    let state = cascade.setUp(stored(rules), seats, makeDealKey(seed, []));
    for (const { move, at, after, events } of steps) {
      const result = stored(cascade.apply(stored(state), state.turn, cascade.moveSchema.parse(move), at));
      expect(result).toStrictEqual({ ok: true, state: after, events });
      state = result.state;
    }
  });
});

test("the result does not depend on how often the clock is advanced", () => {
  forRandomMatches(60, ({ steps, stream }) => {
    for (const { before } of steps) {
      const until = before.clock + stream.below(20_000);
      const stepped = { state: before, events: [] };
      for (let at = before.clock; at < until; ) {
        at = Math.min(until, at + stream.below(4000));
        const { state, events } = cascade.clock.advance(stepped.state, at);
        Object.assign(stepped, { state, events: [...stepped.events, ...events] });
      }
      expect(stepped).toEqual(cascade.clock.advance(before, until));
    }
  });
});

/** Differs in the key, and in every card that the viewer cannot see. */
function scramble(state, viewer, stream, spared = []) {
  const seesAll = state.phase === "reveal" && viewer === state.turn;
  const isSeen = (place) => seesAll || includesPlace([...state.chain, ...spared], place);
  const columns = state.columns.map((cards, column) =>
    cards.map((face, row) => (isSeen({ column, row }) ? face : pick(["A", "B", "K", "*"], stream))),
  );
  return { ...state, columns, dealKey: "ff", picks: seesAll ? state.picks : [] };
}

test("hidden cards, picks and the key change nothing in a viewer's view, legal moves or refusals", () => {
  forRandomMatches(30, ({ steps, stream }) => {
    for (const { before } of steps) {
      for (const viewer of [null, ...before.scores.keys()]) {
        const observe = (state) =>
          JSON.stringify([
            cascade.view(state, viewer),
            viewer !== null && cascade.legalMoves(state, viewer),
            viewer !== null && probeMoves(before).map((move) => cascade.apply(state, viewer, move, state.clock).reason),
          ]);
        expect(observe(scramble(before, viewer, stream))).toBe(observe(before));
      }
    }
  });
});

test("a flip's events tell only of its card and its chain", () => {
  forRandomMatches(40, ({ steps, stream }) => {
    for (const { before, move, at } of steps.filter(({ move }) => move.type === "flip")) {
      const state = cascade.clock.advance(before, at).state;
      const told = (from) =>
        cascade.apply(from, from.turn, move, at).events.map((event) => showEvent(event, null, "all"));
      expect(told(scramble(state, null, stream, [move]))).toEqual(told(state));
    }
  });
});

test("no plain event holds a face or a pick's place, and no event holds a reveal", () => {
  forRandomMatches(60, ({ steps }) => {
    expect(JSON.stringify(plainEvents(steps))).not.toMatch(/"[A-Z*]"|"place"/);
    for (const { plain, secret } of steps.flatMap(({ events }) => events)) {
      if (secret) expect(["flipped", "scored", "picked"]).toContain(plain.type);
      if (plain.type === "picked") expect(secret.shownTo).toEqual([plain.seat]);
    }
  });
});

test("a past view is the same whatever the cards and picks were, in a reveal and at the end too", () => {
  const phases = new Set();
  forRandomMatches(30, ({ steps }) => {
    for (const { after } of steps) {
      const twin = { ...after, picks: [], columns: after.columns.map((cards) => cards.map(() => "A")) };
      expect(cascade.pastView(twin, after.turn)).toEqual(cascade.pastView(after, after.turn));
      phases.add(after.phase);
    }
  });
  expect([...phases]).toEqual(expect.arrayContaining(["chain", "reveal", "over"]));
});
