import type { Db } from "@/server/platform/db/database";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { changeMatch, type MatchChange } from "../store/change-match";
import { awaitedSeats, hasBegun, reminderAt } from "../store/deadlines";
import { beat } from "../store/downtime";
import { abandonedAt, botMoveAt, coveredAt, expiryAt } from "../store/due";
import { makeEntry } from "../store/make-entry";
import { remindMover } from "../store/notices";
import { saveDueAt } from "../store/quiet-writes";
import { reloadMatch, type StoredMatch, timeIn } from "../store/stored-match";
import { moveBot } from "./move-bot";
import { runClock } from "./run-clock";

async function changeIfAsRead(
  site: Site,
  match: StoredMatch,
  decide: (tx: Db) => Promise<MatchChange> | MatchChange,
): Promise<void> {
  await changeMatch(site, match.id, (tx, { revision, downtimeMs }) =>
    revision === match.revision && downtimeMs === match.downtimeMs ? decide(tx) : null,
  );
}

async function runOutOfTime(site: Site, match: StoredMatch, turn: number, now: Date): Promise<void> {
  // If the site has just been down or frozen, this gives the time back, and nothing below is stored.
  await beat(site);
  if (match.policy.noShow === "cancel" && !hasBegun(match)) {
    await changeIfAsRead(site, match, () => ({ cancel: { cause: "noShow" } }));
  } else {
    const by = awaitedSeats(match)[0]?.number ?? turn;
    await makeEntry(site, match, { by, at: timeIn(match, now), move: { type: "timeout" } }, "steering");
  }
}

/** Does what is due. Any number of instances may try at once: each write is guarded by the revision that was read. */
export async function attendMatch(site: Site, id: string): Promise<void> {
  const match = await runClock(site, await reloadMatch(site.db, id));
  const { turn } = match;
  const now = site.now();
  const isDue = (moment: Date | null): boolean => moment !== null && moment <= now;

  if (turn !== null && isDue(match.deadlineAt)) {
    await runOutOfTime(site, match, turn, now);
  } else if (turn !== null && isDue(botMoveAt(match))) {
    await moveBot(site, match, turn);
  } else if (isDue(expiryAt(match)) || isDue(abandonedAt(match))) {
    // As for a deadline, time in which the site was down is given back first.
    await beat(site);
    await changeIfAsRead(site, match, () => ({ cancel: { cause: match.status === "open" ? "expired" : "abandoned" } }));
  } else if (isDue(coveredAt(match))) {
    await changeIfAsRead(site, match, () => ({ set: { holder: null } }));
  } else if (isDue(reminderAt(match))) {
    await changeIfAsRead(site, match, async (tx) => {
      await enqueue(site, tx, remindMover(match, now));
      return { set: { isReminded: true } };
    });
  } else {
    await saveDueAt(site, match);
  }
}
