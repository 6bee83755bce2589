import { chooseBotMove } from "@/games/bots";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { hashToken } from "@/server/platform/tokens";
import { callOff } from "../lobby/manage-table";
import { changeTable } from "../store/change-table";
import { reminderAt, unreadySeats } from "../store/deadlines";
import { botMoveAt, dueAt, expiryAt, STAND_IN } from "../store/due";
import { makeEntry } from "../store/make-entry";
import { remindMover } from "../store/notices";
import { readEntries, setUpOf } from "../store/read-log";
import { type StoredMatch, timeIn } from "../store/stored-match";
import { reloadMatch } from "../views/access";
import { beat } from "./heartbeat";
import { runClock } from "./run-clock";

/** The bot is built anew from what its seat was shown, so it survives a restart and can take over from a person. */
async function moveBot(site: Site, loaded: StoredMatch, seat: number): Promise<void> {
  const bot = { seat, strength: loaded.seats[seat]?.bot ?? STAND_IN, seed: hashToken(`bot ${seat} ${loaded.seed}`) };
  const move = chooseBotMove(loaded.game, setUpOf(loaded), await readEntries(site.db, loaded), bot);
  // A timer may have run out while it thought. It then thinks again.
  const now = site.now();
  if ((await runClock(site, loaded)).revision !== loaded.revision) return;
  await makeEntry(
    site,
    loaded,
    { by: seat, at: timeIn(loaded, now), move: loaded.game.moveSchema.parse(move) },
    "move",
  );
}

/** Does what is due. Any number of instances may try at once: each write is guarded by the revision that was read. */
export async function attendMatch(site: Site, id: string): Promise<void> {
  const match = await runClock(site, await reloadMatch(site.db, id));
  const { turn, revision } = match;
  const now = site.now();
  const isDue = (moment: Date | null): boolean => moment !== null && moment <= now;

  if (turn !== null && isDue(match.deadlineAt)) {
    // If the site has just been down or frozen, this gives the time back, and the timeout loses its race.
    await beat(site);
    const by = unreadySeats(match)[0]?.number ?? turn;
    await makeEntry(site, match, { by, at: timeIn(match, now), move: { type: "timeout" } }, "steering");
  } else if (turn !== null && isDue(botMoveAt(match))) {
    await moveBot(site, match, turn);
  } else if (isDue(reminderAt(match)) || isDue(expiryAt(match))) {
    await changeTable(site, id, async (tx, locked) => {
      if (locked.revision !== revision) return "unchanged";
      if (locked.status === "open") return callOff(site, tx, id);
      await tx.match.update({ where: { id }, data: { isReminded: true } });
      await enqueue(site, tx, remindMover(locked, now));
      return "changed";
    });
  } else {
    await site.db.match.updateMany({ where: { id, revision }, data: { dueAt: dueAt(match) } });
  }
}
