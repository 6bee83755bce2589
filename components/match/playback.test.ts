import { expect, test } from "vitest";
import { mergeUpdate, startFeed } from "./feed";
import { lookAway, settle, startPlayback } from "./playback";

const update = (revision, eventsAt, more = {}) => ({
  ...{ revision, seenRevision: 0, recapFrom: 0, ...more },
  events: eventsAt.map((revision) => ({ type: "revealed", revision })),
});
const LIVE = { mode: "live", shown: 3, dwelling: false };

test("updates that overlap or come late give each event once, in order, and the newest match", () => {
  const feed = [update(5, [5]), update(4, [3, 4]), update(5, [4, 5])].reduce(mergeUpdate, startFeed(update(3, [3])));
  expect(feed.log.map(({ revision }) => revision)).toEqual([3, 4, 5]);
  expect(mergeUpdate(feed, update(4, [4])).match.revision).toBe(5);
});

test("what was missed waits for the player, from their own latest turn at the earliest", () => {
  const feed = startFeed(update(6, [3, 4, 5, 6], { recapFrom: 5 }));
  expect(settle(startPlayback(feed), feed, true)).toEqual({ mode: "away", shown: 4, dwelling: false });
});

test("live moves that come together are shown one at a time", () => {
  const feed = startFeed(update(5, [3, 4, 5]));
  const first = settle(LIVE, feed, true);
  expect(first).toEqual({ mode: "live", shown: 4, dwelling: true });
  expect(settle(first, feed, true)).toBe(first);
});

test("moves made while nobody was looking do not play by themselves, unless there were none", () => {
  expect(settle(lookAway(LIVE), startFeed(update(4, [3, 4])), true)).toMatchObject({ mode: "away", shown: 3 });
  expect(settle(lookAway(LIVE), startFeed(update(3, [3])), true)).toEqual(LIVE);
});

test("what another tab has watched is not offered again", () => {
  expect(settle(lookAway(LIVE), startFeed(update(5, [4, 5], { seenRevision: 5 })), true).shown).toBe(5);
});
