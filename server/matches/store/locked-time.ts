import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { changeMatch, type MatchChange } from "./change-match";
import { OUTAGE } from "./downtime";
import { MatchLocked } from "./locks";
import type { StoredMatch } from "./stored-match";

// A frozen instance can hold one match's lock while the rest of the site works. That is an outage for this match alone.

interface Wait {
  readonly lastTriedAt: number;
  readonly lostMs: number;
}

/** By match, until an entry gets through. All of an instance's writers share it, so the time is given back once. */
const waitsOf = perSite(() => new Map<string, Wait>());

/** For how long entries have been finding the match locked. Undefined if the latest did not. */
export const lockedMs = (site: Site, id: string): number | undefined => waitsOf(site).get(id)?.lostMs;

function noteLocked(site: Site, id: string): void {
  const now = site.now().getTime();
  const { lastTriedAt, lostMs } = waitsOf(site).get(id) ?? { lastTriedAt: now, lostMs: 0 };
  const gap = now - lastTriedAt;
  // In a longer gap nobody was trying, or the whole site was down, which is counted already.
  waitsOf(site).set(id, { lastTriedAt: now, lostMs: lostMs + (gap > 0 && gap <= OUTAGE ? gap : 0) });
}

/** Moves the match's clocks on by the time lost. It runs with the match locked, so only one writer does so. */
function giveBack(site: Site, { id, status, stoppedMs, aliveAt, deadlineAt }: StoredMatch): MatchChange | null {
  const lostMs = lockedMs(site, id);
  waitsOf(site).delete(id);
  if (!lostMs || status !== "playing") return null;
  return {
    set: {
      stoppedMs: stoppedMs + lostMs,
      aliveAt: after(aliveAt, lostMs),
      deadlineAt: deadlineAt && after(deadlineAt, lostMs),
    },
  };
}

/** One try at writing an entry. After a long wait the clocks get that time back first, which makes the entry stale. */
export async function countingLockedTime<Result>(
  site: Site,
  id: string,
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    if ((lockedMs(site, id) ?? 0) > OUTAGE) {
      await changeMatch(site, id, (_tx, match) => giveBack(site, match), { waitMs: 0 });
    }
    const result = await write();
    waitsOf(site).delete(id);
    return result;
  } catch (error) {
    if (error instanceof MatchLocked) noteLocked(site, id);
    throw error;
  }
}
