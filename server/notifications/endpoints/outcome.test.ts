import { expect, test } from "vitest";
import { judgeReply } from "./outcome";

const now = new Date("2026-12-25T10:00:00Z");

test.each([
  ["discord", 429, {}, '{"retry_after": 2.5}', "throttled", 2500],
  ["json", 429, { "retry-after": "Fri, 25 Dec 2026 10:01:00 GMT" }, "", "throttled", 60_000],
  ["json", 429, { "retry-after": "0" }, "", "throttled", 1000],
  ["json", 429, { "retry-after": "soon" }, "", "throttled", 30_000],
  ["push", 429, { "retry-after": "99999999999999" }, "", "throttled", 86_400_000],
  ["ntfy", 503, { "retry-after": "40" }, "", "failing", 40_000],
  ["discord", 204, { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.25" }, "", "delivered", 1250],
  ["discord", 204, { "x-ratelimit-remaining": "4", "x-ratelimit-reset-after": "1.25" }, "", "delivered", 0],
  ["slack", 200, {}, "", "delivered", 1000],
  ["discord", 401, {}, "", "gone", 0],
  ["slack", 403, {}, "", "gone", 1000],
  ["push", 403, {}, "", "refused", 0],
])("%s answering %i with %o %s is %s, with a pause of %i ms", (format, status, headers, body, outcome, pauseMs) => {
  expect(judgeReply(format, { status, headers, body }, now)).toEqual({ outcome, status, pauseMs });
});
