import { createPreference } from "../ui/preference";

/** In the order in which the speed button goes through them. */
export const SPEEDS = ["normal", "fast", "slow"] as const;
export type Speed = (typeof SPEEDS)[number];

/** How long a step stays at each speed, as a share of its normal time. */
export const TIME_SCALES: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.5, slow: 1.5 };

export const speedPreference = createPreference("speed", SPEEDS);
