import type { BotName } from "@/messages/player-name";

/** Weakest first. */
export const STRENGTHS = ["novice", "casual", "sharp", "perfect"] as const;

export type Strength = (typeof STRENGTHS)[number];

export const BOT_PROFILES: Readonly<Record<Strength, { readonly name: BotName }>> = {
  novice: { name: "Goldfish" },
  casual: { name: "Squirrel" },
  sharp: { name: "Raven" },
  perfect: { name: "Elephant" },
};
