import type { EndpointFormat } from "@/server/platform/db/generated/enums";
import type { NoReply, Reply } from "@/server/platform/outbound/post";
import { DAY, SECOND } from "@/server/platform/time";

export const OUTCOMES = [
  "delivered",
  "gone",
  "throttled",
  "failing",
  "refused",
  "redirected",
  "forbidden",
  "unreachable",
  "timedOut",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface PostResult {
  readonly outcome: Outcome;
  readonly status: number | null;
  /** How long the address is to be left alone. */
  readonly pauseMs: number;
}

/** Discord answers 401 to a token that was reset, and Slack 403 to one that was revoked. */
const GONE: Readonly<Record<EndpointFormat, readonly number[]>> = {
  push: [404, 410],
  discord: [401, 404, 410],
  slack: [403, 404, 410],
  ntfy: [404, 410],
  json: [404, 410],
};

/** Slack takes one message a second. Discord says in each reply what is left, and the others answer 429. */
const SLACK_GAP = SECOND;
const USUAL_THROTTLE = 30 * SECOND;
const LONGEST_PAUSE = DAY;

function readSeconds(text: string | string[] | undefined): number | undefined {
  return typeof text === "string" && /^\d+(\.\d+)?$/.test(text) ? Math.ceil(Number(text) * SECOND) : undefined;
}

/** `Retry-After` is in seconds or a date. Discord repeats it in the body, with fractions. */
function readRetryAfter({ headers, body }: Reply, now: Date): number | undefined {
  const header = headers["retry-after"];
  const untilDate = header?.endsWith("GMT") ? Date.parse(header) - now.getTime() : Number.NaN;
  const asked =
    readSeconds(header) ??
    (Number.isNaN(untilDate) ? readSeconds(/"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1]) : untilDate);
  return asked === undefined ? undefined : Math.max(asked, SECOND);
}

function outcomeOf(format: EndpointFormat, status: number): Outcome {
  if (status >= 200 && status < 300) return "delivered";
  if (status >= 300 && status < 400) return "redirected";
  if (GONE[format].includes(status)) return "gone";
  if (status === 429) return "throttled";
  return status >= 500 || status === 408 ? "failing" : "refused";
}

function pauseAfter(format: EndpointFormat, outcome: Outcome, reply: Reply, now: Date): number {
  if (outcome === "throttled") return readRetryAfter(reply, now) ?? USUAL_THROTTLE;
  if (outcome === "failing") return readRetryAfter(reply, now) ?? 0;
  if (format === "slack") return SLACK_GAP;
  const isSpent = format === "discord" && reply.headers["x-ratelimit-remaining"] === "0";
  return isSpent ? (readSeconds(reply.headers["x-ratelimit-reset-after"]) ?? SECOND) : 0;
}

export function judgeReply(format: EndpointFormat, reply: Reply | NoReply, now: Date): PostResult {
  if (typeof reply === "string") return { outcome: reply, status: null, pauseMs: 0 };
  const outcome = outcomeOf(format, reply.status);
  return { outcome, status: reply.status, pauseMs: Math.min(pauseAfter(format, outcome, reply, now), LONGEST_PAUSE) };
}
