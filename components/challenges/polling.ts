import type { ChallengeView } from "@/server/api/types";

const EVERY_MS = 4000;

/** A `refetchInterval` that keeps standings current for as long as they can change. */
export function whileLive({ state: { data } }: { state: { data?: ChallengeView } }): number | false {
  return data && (data.status === "open" || data.playing > 0) ? EVERY_MS : false;
}
