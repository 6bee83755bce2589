import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { runClock } from "../clock/run-clock";
import { changeMatch, type Decide } from "../store/change-match";
import type { StoredMatch, StoredSeat } from "../store/stored-match";
import { requireSeat, requireVisible } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";

/** For what only somebody with a seat may do. */
export async function changeAsPlayer(
  site: Site,
  caller: Caller,
  id: string,
  decide: (tx: Db, match: StoredMatch, seat: StoredSeat) => ReturnType<Decide>,
): Promise<MatchView> {
  const asPlayer: Decide = (tx, match) => decide(tx, match, requireSeat(requireVisible(match, caller), caller));
  const changed = await changeMatch(site, id, asPlayer, { by: caller.id });
  return presentMatch(site, await runClock(site, changed), caller);
}
