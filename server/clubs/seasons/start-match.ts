import { drawSeatOrder, makeDealKey } from "@/games/engine/deal";
import { changeMatches } from "@/server/matches/store/change-match";
import { createMatch } from "@/server/matches/store/create-match";
import type { SeatHolder } from "@/server/matches/store/seats";
import type { Db } from "@/server/platform/db/database";
import type { Season } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";

/**
 * Seats follow from the seed and the salts, as in every match, so that its record can be checked. A season shares out
 * the first move by giving the second player the least whole number, as a salt, that leaves the first in seat 0.
 */
function findSeatingSalt(seed: string): string {
  for (let salt = 0; ; salt++) {
    if (drawSeatOrder(makeDealKey(seed, ["", String(salt)]), 2)[0] === 0) return String(salt);
  }
}

/** Returns the new match's id. Call it inside `transactMatches`. */
export async function startSeasonMatch(
  site: Site,
  tx: Db,
  season: Season,
  firstId: string,
  secondId: string,
): Promise<string> {
  const { clubId, rulesetId, turnSeconds } = season;
  const helped = await tx.clubMember.findMany({
    where: { clubId, userId: { in: [firstId, secondId] }, isHelped: true },
  });
  const holder = (userId: string, salt: string): SeatHolder => ({
    userId,
    salt,
    isReady: false,
    ...(helped.some((member) => member.userId === userId) && { hasOpenRecall: true }),
  });
  const holders = [holder(firstId, "")];
  const { id, seed } = await createMatch(site, tx, { origin: "season", rulesetId, turnSeconds, seatCount: 2, holders });
  await changeMatches(site, tx, [id], () => ({ addSeat: holder(secondId, findSeatingSalt(seed)) }));
  return id;
}
