import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { cancelMatch } from "@/server/matches/store/cancel-match";
import { lockMatches } from "@/server/matches/store/locks";
import { transactMatches } from "@/server/matches/store/transaction";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

async function requireCancellable(tx: Db, id: string): Promise<void> {
  const found = await tx.match.count({
    where: { id, OR: [{ status: { in: ["open", "playing"] } }, { brokenAt: { not: null } }] },
  });
  if (found === 0) throw new Refusal("NOT_FOUND", message("play:admin.notCancellable"));
}

/** An unfinished or broken match then counts for nobody, and its tiles stay hidden. `typed` is its id or its address. */
export async function cancelAnyMatch(site: Site, admin: Caller, typed: string): Promise<void> {
  const id = /\/m\/(\w+)/.exec(typed)?.[1] ?? typed;
  await requireCancellable(site.db, id);
  await transactMatches(site, async (tx) => {
    await lockMatches(tx, [id]);
    // It may have finished meanwhile.
    await requireCancellable(tx, id);
    await cancelMatch(site, tx, id, { cause: "admin", by: admin.id });
    await audit(site, tx, admin, message("play:admin.cancelled", { id }));
  });
}
