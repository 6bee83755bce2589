/** Weakest first. */
export const STRENGTHS = ["novice", "casual", "sharp", "perfect"] as const;

export type Strength = (typeof STRENGTHS)[number];

export const BOT_PROFILES: Readonly<Record<Strength, { readonly name: string; readonly description: string }>> = {
  novice: { name: "Goldfish", description: "Forgets every face as soon as it turns back." },
  casual: { name: "Squirrel", description: "Remembers the last few faces, some of the time." },
  sharp: { name: "Raven", description: "Remembers most recent faces, though older ones fade." },
  perfect: { name: "Elephant", description: "Never forgets, and plans ahead." },
};
