import fc from "fast-check";
import { expect, test } from "vitest";
import { cascade } from "@/games/cascade";
import { rememberGrid } from "@/games/cascade/public";
import { parseMove, play, position } from "@/games/cascade/testing/position";
import { forRandomMatches } from "@/games/cascade/testing/random-matches";
import { showEvent } from "@/games/engine/events";
import { effectsOf } from "./effects";
import { presenter } from "./presenter";
import { pressedMove } from "./use-presses";

const shown = (events) => events.map((event) => showEvent(event, null, "shown"));

test("a versus recap shows each moment as an onlooker saw it, and the odd card where it has fallen to", () => {
  let odds = 0;
  const check = ({ steps }) => {
    const past = [];
    for (const { after, events } of steps.slice(0, -1)) {
      past.push(...shown(events));
      const { columns, chain } = cascade.view(after, null);
      expect(presenter.withFacesOf(cascade.pastView(after, after.turn), past)).toMatchObject({ columns, chain });
      const { odd } = effectsOf(
        presenter.cues(shown(events), { match: { you: null, players: [] }, recent: [], withFaces: true }),
      );
      if (odd && !events.some(({ plain }) => plain.type === "revealEnded")) {
        expect(after.columns[odd.column][odd.row]).toBe(odd.face);
        odds++;
      }
    }
  };
  forRandomMatches(40, check, fc.integer({ min: 2, max: 4 }));
  expect(odds).toBeGreaterThan(100);
});

test("open recall follows each flipped card as it falls, and loses none that is still there", () => {
  let checked = 0;
  const check = ({ steps }) => {
    const past = [];
    for (const { after, events } of steps) {
      past.push(...shown(events));
      const known = rememberGrid(past);
      expect(known.map(({ column, row }) => after.columns[column][row])).toEqual(known.map(({ face }) => face));
      expect(known).toEqual(expect.arrayContaining(after.chain.map((place) => expect.objectContaining(place))));
      checked += known.length - after.chain.length;
    }
  };
  forRandomMatches(20, check, fc.integer({ min: 2, max: 4 }));
  expect(checked).toBeGreaterThan(500);
});

test("a queued press survives a fallen row, but not a shift of the cards", () => {
  const match = { view: cascade.view(play(position("AB AC"), "a1"), 0) };
  const press = (word) => ({ move: parseMove(word), aimedAt: 4 });
  const after = (type, revision = 5) => ({ match, log: [{ type, revision }] });
  expect(pressedMove(press("b1"), after("rowFell"))).toEqual(parseMove("b1"));
  expect(pressedMove(press("b1"), after("scored", 4))).toEqual(parseMove("b1"));
  expect(pressedMove(press("b1"), after("scored"))).toBeNull();
  expect(pressedMove(press("a1"), after("flipped"))).toBeNull();
  expect(pressedMove(press("pause"), after("scored"))).toEqual({ type: "pause" });
});
