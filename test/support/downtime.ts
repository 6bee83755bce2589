import { expect } from "vitest";
import type { MatchView } from "@/server/api/types";

/** The same match after a stop, but for the time that its clock may have been given back. */
export const allowingForDowntime = (match: MatchView) => ({
  ...match,
  now: expect.any(String),
  revision: expect.toBeOneOf([match.revision, match.revision + 1]),
  deadlineAt: expect.toSatisfy((deadline: string) => deadline >= (match.deadlineAt ?? "")),
});
