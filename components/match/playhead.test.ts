import { expect, test } from "vitest";
import { addSeen, mergeUpdate, sceneAt } from "./feed";
import { lookAway, restAt, settle, watchedUpTo } from "./playhead";

const players = [{ hasLeft: false }, { hasLeft: false }];
const matchAt = (revision, more) => ({ revision, you: 0, players, seenRevision: 2, recapFrom: 0, view: {}, ...more });
const step = (revision, seat = 1, more = {}) => ({ type: "revealed", revision, seat, ...more });

/** The viewer has seat 0 and has watched up to revision 2. `movers` made the steps from revision 3 on. */
function watching(movers, match = {}, more = {}) {
  const log = movers.map((seat, index) => step(3 + index, seat));
  const scenes = [2, ...log.map(({ revision }) => revision)].map((revision) => ({ revision }));
  return { match: matchAt(2 + log.length, match), log, scenes, isVisible: true, isFollowing: true, ...more };
}
const finishStep = (playhead) => ({ ...playhead, isDwelling: false });

test("updates that overlap or come late give each event once, in order, and the newest match", () => {
  let feed = { match: matchAt(3), log: [step(3)], scenes: [] };
  feed = mergeUpdate(feed, matchAt(5), [step(5)]);
  feed = mergeUpdate(feed, matchAt(4), [step(3), step(4)]);
  expect(feed.log.map(({ revision }) => revision)).toEqual([3, 4, 5]);
  expect(feed.match.revision).toBe(5);
  expect([2, 3, 4, 5].map((revision) => sceneAt(feed, revision)?.revision)).toEqual([undefined, 3, 4, 5]);
});

test("a late copy takes neither a face off the screen, nor back what has been watched", () => {
  const shown = addSeen({ match: matchAt(3), log: [step(3, 1, { face: "A" })], scenes: [] }, 3);
  expect(mergeUpdate(shown, matchAt(3), [step(3)])).toMatchObject({ match: { seenRevision: 3 }, log: [{ face: "A" }] });
});

test("what was missed waits for the player, from their own latest turn at the earliest", () => {
  const missed = watching([1, 1, 1, 1], { recapFrom: 5 });
  expect(settle(restAt("away", watchedUpTo(missed.match)), missed)).toEqual(restAt("away", 4));
});

test.each(["live", "recap"])("%s: a step is shown, then acknowledged, and only then is the next shown", (mode) => {
  const first = settle(restAt(mode, 2), watching([1, 1]));
  expect(first).toMatchObject({ shown: 3, isDwelling: true });
  expect(settle(first, watching([1, 1], { seenRevision: 3 })).shown).toBe(3);
  expect(settle(finishStep(first), watching([1, 1])).shown).toBe(3);
  expect(settle(finishStep(first), watching([1, 1], { seenRevision: 3 })).shown).toBe(4);
});

test("nothing is shown on a hidden page, before the server has been asked, or without its scene", () => {
  const playing = restAt("recap", 2);
  expect(settle(playing, watching([1, 1], {}, { isVisible: false })).shown).toBe(2);
  expect(settle({ ...playing, mustAsk: true }, watching([1, 1])).shown).toBe(2);
  expect(settle(playing, watching([1, 1], {}, { scenes: [] })).shown).toBe(2);
});

test.each(["away", "paused", "recap"])("%s: what another device has watched is passed over, with its faces", (mode) => {
  expect(settle(restAt(mode, 2), watching([1, 1, 1], { seenRevision: 4 }))).toEqual(restAt(mode, 4));
});

test("a repeat plays what has been watched, and a spectator's live steps are not passed over", () => {
  expect(settle({ ...restAt("recap", 2), isRepeat: true }, watching([1, 1], { seenRevision: 4 })).shown).toBe(3);
  expect(settle(restAt("live", 2), watching([1, 1], { you: null, seenRevision: 4 })).shown).toBe(3);
});

test("moves made while nobody was looking do not play by themselves, unless there were none", () => {
  expect(settle(lookAway(restAt("live", 2)), watching([1]))).toEqual(restAt("away", 2));
  expect(settle(lookAway(restAt("live", 2)), watching([])).mode).toBe("live");
});

test("the player's own moves are no recap, nor are a new match's first moves by a bot", () => {
  expect(settle(restAt("away", 2), watching([0, 0, 1]))).toMatchObject({ mode: "away", shown: 4 });
  expect(settle(restAt("away", 2), watching([1], {}, { isJustStarted: true })).mode).toBe("live");
});
