// What can be earned. docs/progress.md explains each.

import { type Memory, recallOf } from "../review/public";

/** In the order in which they are shown, the easiest first. Their ids are stored, so they never change. */
export const BADGES = [
  "firstSpark",
  "onARoll",
  "longMemory",
  "sharpEye",
  "mapmaker",
  "noLuckNeeded",
  "chainMaker",
  "comeback",
  "unbrokenThread",
  "timeCapsule",
  "flawless",
  "ravensEqual",
] as const;

export type Badge = (typeof BADGES)[number];

export const MOST_STARS = 3;

/** The recall that a cleared level needs for its second and third star. */
export const STAR_RECALL = { two: 0.7, three: 0.9 } as const;

/** For a cleared level. With nothing to remember, nothing was forgotten. */
export function starsFor(level: Pick<Memory, "fromMemory" | "missed">): number {
  const recall = recallOf(level) ?? 1;
  return 1 + Object.values(STAR_RECALL).filter((least) => recall >= least).length;
}
