import type { Caller } from "@/server/accounts/authenticate";
import { MOST_ATTEMPTS } from "@/server/challenges/access";
import { createChallenge, OPEN_SECONDS } from "@/server/challenges/create-challenge";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { after, HOUR, SECOND } from "@/server/platform/time";
import { type Entrance, enterPlaytest, findPlaytestObstacle } from "./access";
import { lockPlaytest } from "./link";

/** Nobody is sent to a challenge that would close during their attempt. */
const LEAST_TIME_LEFT = HOUR;

/** The code of the version's shared challenge, if it has room and time for another attempt. */
export async function findOpenChallenge(site: Site, db: Db, rulesetId: string): Promise<string | null> {
  const challenge = await db.challenge.findFirst({
    where: { playtest: { rulesetId }, closesAt: { gt: after(site.now(), LEAST_TIME_LEFT) } },
    select: { id: true, _count: { select: { attempts: true } } },
  });
  return challenge && challenge._count.attempts < MOST_ATTEMPTS ? challenge.id : null;
}

/**
 * Finds or starts the version's shared challenge. There is only one at a time, so this needs no rate limit. It has no
 * creator, so that nobody can close it early.
 */
export async function joinChallenge(site: Site, caller: Caller, entrance: Entrance): Promise<{ code: string }> {
  const version = await enterPlaytest(site.db, caller, entrance);
  const obstacle = await findPlaytestObstacle(site.db, caller, version);
  if (obstacle) throw obstacle;
  const rulesetId = version.id;
  return transact(site, async (tx) => {
    await lockPlaytest(tx, version);
    const code = await findOpenChallenge(site, tx, rulesetId);
    if (code) return { code };
    const closesAt = after(site.now(), OPEN_SECONDS.usual * SECOND);
    const { id } = await createChallenge(site, tx, { rulesetId, closesAt });
    await tx.playtest.update({ where: { rulesetId }, data: { challengeId: id } });
    return { code: id };
  });
}
