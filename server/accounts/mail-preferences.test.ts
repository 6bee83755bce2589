import { expect, test } from "vitest";
import { mailPreferences, releaseTime } from "./mail-preferences";

const release = (preferences, at) =>
  releaseTime(mailPreferences.parse(preferences), "turn", new Date(at)).toISOString().slice(0, 16);
const digest = (digestHour) => ({ timeZone: "Europe/Berlin", digestHour, kinds: { turn: "digest" } });

test.each([
  [{}, "2026-03-01T03:07Z", "2026-03-01T03:07"],
  [{ quiet: { from: 22, to: 7 } }, "2026-03-01T21:59Z", "2026-03-01T21:59"],
  [{ quiet: { from: 22, to: 7 } }, "2026-03-01T22:00Z", "2026-03-02T07:00"],
  [{ quiet: { from: 5, to: 5 } }, "2026-03-01T05:30Z", "2026-03-01T05:30"],
  [digest(8), "2026-03-28T07:01Z", "2026-03-29T06:00"],
  [digest(2), "2026-03-28T12:00Z", "2026-03-30T00:00"],
  [{ ...digest(8), quiet: { from: 0, to: 10 } }, "2026-01-01T00:00Z", "2026-01-01T09:00"],
])("under %j, an email that is ready at %s goes at %s", (preferences, at, expected) => {
  expect(release(preferences, at)).toBe(expected);
});
