import { chooseBotMove } from "@/games/bots";
import type { Site } from "@/server/platform/site";
import { hashToken } from "@/server/platform/tokens";
import { STAND_IN } from "../store/due";
import { makeEntry } from "../store/make-entry";
import { readEntries, setUpOf } from "../store/read-log";
import { type StoredMatch, timeIn } from "../store/stored-match";
import { runClock } from "./run-clock";

/** The bot is built anew from what its seat was shown, so it survives a restart and can take over from a person. */
export async function moveBot(site: Site, loaded: StoredMatch, seat: number): Promise<void> {
  const bot = { seat, strength: loaded.seats[seat]?.bot ?? STAND_IN, seed: hashToken(`bot ${seat} ${loaded.seed}`) };
  const move = chooseBotMove(loaded.game, setUpOf(loaded), await readEntries(site.db, loaded), bot);
  // A timer may have run out while it thought. It then thinks again.
  const now = site.now();
  if ((await runClock(site, loaded)).revision !== loaded.revision) return;
  const entry = { by: seat, at: timeIn(loaded, now), move: loaded.game.moveSchema.parse(move) };
  await makeEntry(site, loaded, entry, "move");
}
