import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";

/** One change to a game's rulesets and drafts at a time, so that versions count up and there is always one default. */
export function changeRulesets<Result>(site: Site, game: string, change: (tx: Db) => Promise<Result>): Promise<Result> {
  return transact(site, async (tx) => {
    await lockName(tx, `rulesets ${game}`);
    return change(tx);
  });
}
