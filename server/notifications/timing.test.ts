import { expect, test } from "vitest";
import { mailPreferences } from "@/server/accounts/mail-preferences";
import { afterQuietHours, nextDigest } from "./timing";

const minuteOf = (moment) => `${moment.toISOString().slice(0, 16)}Z`;

test.each([
  [null, "2026-03-01T03:07Z", "2026-03-01T03:07Z"],
  [{ from: 22, to: 7 }, "2026-03-01T20:59Z", "2026-03-01T20:59Z"],
  [{ from: 22, to: 7 }, "2026-03-01T21:00Z", "2026-03-02T06:00Z"],
  [{ from: 5, to: 5 }, "2026-03-01T04:30Z", "2026-03-01T04:30Z"],
  [{ from: 22, to: 2 }, "2026-03-28T23:00Z", "2026-03-29T01:00Z"],
])("under the quiet hours %j in Berlin, what is ready at %s goes at %s", (quiet, at, expected) => {
  const preferences = mailPreferences.parse({ timeZone: "Europe/Berlin", quiet });
  expect(minuteOf(afterQuietHours(preferences, new Date(at)))).toBe(expected);
});

test.each([
  ["Europe/Berlin", 8, "2026-03-28T07:01Z", "2026-03-29T06:00Z"],
  ["Asia/Kathmandu", 8, "2026-03-01T02:15Z", "2026-03-02T02:15Z"],
  // Summer time begins, and the hour is skipped.
  ["Europe/Berlin", 2, "2026-03-28T12:00Z", "2026-03-29T01:00Z"],
  ["Europe/Berlin", 2, "2026-03-29T01:00Z", "2026-03-30T00:00Z"],
  ["America/Santiago", 0, "2026-09-05T12:00Z", "2026-09-06T04:00Z"],
  // Summer time ends, and the hour comes twice.
  ["Europe/Berlin", 2, "2026-10-24T12:00Z", "2026-10-25T00:00Z"],
  ["Europe/Berlin", 2, "2026-10-25T00:10Z", "2026-10-26T01:00Z"],
  ["Pacific/Chatham", 3, "2026-04-04T13:20Z", "2026-04-05T14:15Z"],
  ["Pacific/Chatham", 3, "2026-04-04T14:05Z", "2026-04-05T14:15Z"],
])("in %s, the digest for %i o'clock that follows %s is at %s", (timeZone, digestHour, at, expected) => {
  expect(minuteOf(nextDigest(mailPreferences.parse({ timeZone, digestHour }), new Date(at)))).toBe(expected);
});
