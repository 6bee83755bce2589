import { LRUCache } from "lru-cache";
import { followMatch, type SeatedBot } from "@/games/bots";
import type { Seat, Typed } from "@/games/engine/game";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { hashToken } from "@/server/platform/tokens";
import { STAND_IN } from "../store/due";
import { makeEntry } from "../store/make-entry";
import { setUpOf, walkEntries } from "../store/read-log";
import { type StoredMatch, timeIn } from "../store/stored-match";
import { runClock } from "./run-clock";

const KEPT_BOTS = 2000;

/** Each bot with the revision that it has followed its match to. Losing one costs only the time to make it again. */
const keptBots = perSite(() => new LRUCache<string, { bot: SeatedBot; revision: number }>({ max: KEPT_BOTS }));

/**
 * A bot that is kept reads only the entries since its last move. Any other is made from the whole log and comes to know
 * the same, so it survives a restart, can move on any instance, and can take over from a person.
 */
export async function chooseBotMove(site: Site, match: StoredMatch, seat: Seat): Promise<Typed> {
  const key = `${match.id} ${seat}`;
  const kept = keptBots(site).get(key);
  // It is out of the cache while it reads, so that a failure or a second caller cannot show it an entry twice.
  keptBots(site).delete(key);
  const strength = match.seats[seat]?.bot ?? STAND_IN;
  const seed = hashToken(`bot ${seat} ${match.seed}`);
  const { bot, revision } =
    kept && kept.revision <= match.revision
      ? kept
      : { bot: followMatch(match.game, setUpOf(match), { seat, strength, seed }), revision: 0 };
  for await (const entry of walkEntries(site.db, match, revision)) bot.observe(entry);
  const move = match.game.moveSchema.parse(bot.choose());
  keptBots(site).set(key, { bot, revision: match.revision });
  return move;
}

export async function moveBot(site: Site, loaded: StoredMatch, seat: number): Promise<void> {
  const move = await chooseBotMove(site, loaded, seat);
  // A timer may have run out while it thought. It then thinks again.
  const now = site.now();
  if ((await runClock(site, loaded)).revision !== loaded.revision) return;
  await makeEntry(site, loaded, { by: seat, at: timeIn(loaded, now), move }, "move");
}
