import type { Caller } from "@/server/accounts/authenticate";
import { resign } from "@/server/matches/play/play-move";
import type { Db } from "@/server/platform/db/database";
import type { Prisma, Withdrawal } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { wakeSeasons } from "./season-job";

/** Only from running seasons. Each then forfeits what the entrant had left to play. */
export async function withdrawEntrants(
  site: Site,
  tx: Db,
  which: Prisma.EntrantWhereInput,
  withdrawal: Withdrawal,
): Promise<void> {
  const withdrawn = await tx.entrant.updateManyAndReturn({
    where: { AND: [which, { withdrawal: null, season: { status: "playing" } }] },
    data: { withdrawal },
  });
  await wakeSeasons(
    site,
    tx,
    withdrawn.map(({ seasonId }) => seasonId),
  );
}

/**
 * For somebody who has withdrawn by their own choice, so that no opponent waits for them. Nobody resigns for a player
 * whom others have withdrawn, since that could cost them rating.
 */
export async function resignForfeited(site: Site, caller: Caller, season: Prisma.SeasonWhereInput): Promise<void> {
  const seats = await site.db.seat.findMany({
    where: { userId: caller.id, status: "playing", match: { brokenAt: null, pairing: { season } } },
    select: { matchId: true },
  });
  for (const { matchId } of seats) {
    await resign(site, caller, matchId).catch((error: unknown) => {
      // The match has ended meanwhile.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
