import type { Strength } from "../../bots/strengths";
import { isSolo, type State } from "../state";

export interface Skill {
  /** In faces seen. */
  readonly halfLife: number;
  /** How many sets it spots in a reveal where cards are picked. */
  readonly setsSpotted: number;
  /** In versus play. */
  readonly plans: boolean;
  readonly soloFlipMs: number;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  novice: { halfLife: 0, setsSpotted: 1, plans: false, soloFlipMs: 1200 },
  casual: { halfLife: 3, setsSpotted: 2, plans: false, soloFlipMs: 1100 },
  sharp: { halfLife: 12, setsSpotted: 3, plans: false, soloFlipMs: 1000 },
  perfect: { halfLife: Infinity, setsSpotted: Infinity, plans: true, soloFlipMs: 900 },
};

const VERSUS_FLIP_MS = 250;
const PICK_MS = 350;

export function botPaceMs(state: State, strength: Strength): number {
  if (state.phase === "reveal" && state.rules.bonusMode === "select") return PICK_MS;
  return isSolo(state) ? SKILLS[strength].soloFlipMs : VERSUS_FLIP_MS;
}
