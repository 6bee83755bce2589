import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { changeAsPlayer } from "../store/change-table";
import { freshDeadline, turnMs, unreadySeats } from "../store/deadlines";
import { reloadMatch } from "../views/access";
import type { MatchView } from "../views/schemas";

export function sayReady(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, async (tx, match, seat) => {
    if (seat.isReady) return "unchanged";
    await tx.seat.updateMany({ where: { matchId: id, userId: caller.id }, data: { isReady: true } });
    const ready = await reloadMatch(tx, id);
    if (unreadySeats(match).length > 0 && unreadySeats(ready).length === 0) {
      await tx.match.update({ where: { id }, data: { deadlineAt: freshDeadline(ready, site.now()) } });
    }
    return "changed";
  });
}

/** Adds one turn's time to the clock of whoever is to move. */
export function giveTime(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, async (tx, match, seat) => {
    const { deadlineAt } = match;
    if (!deadlineAt || match.turn === seat.number || unreadySeats(match).length > 0) {
      throw new Refusal("BAD_REQUEST", "Time can be given only while an opponent's clock runs.");
    }
    if (match.departures.some((departure) => departure.seat === seat.number)) {
      throw new Refusal("FORBIDDEN", "You have left this match.");
    }
    if (deadlineAt > after(site.now(), 2 * turnMs(match))) {
      throw new Refusal("BAD_REQUEST", "They have more than two turns' time already.");
    }
    await tx.match.update({ where: { id }, data: { deadlineAt: after(deadlineAt, turnMs(match)), isReminded: false } });
    return "changed";
  });
}
