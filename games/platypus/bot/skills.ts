import type { Strength } from "../../bots/strengths";

export interface Skill {
  /** In faces seen. */
  readonly halfLife: number;
  readonly plans: boolean;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  novice: { halfLife: 0, plans: false },
  casual: { halfLife: 3, plans: false },
  sharp: { halfLife: 12, plans: false },
  perfect: { halfLife: Infinity, plans: true },
};
