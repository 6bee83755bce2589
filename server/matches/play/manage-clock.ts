import { hasLeft } from "@/games/engine/play";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { allowsGivingTime, canGiveTime, isOpponentsClock, turnMs } from "../store/deadlines";
import type { MatchView } from "../views/schemas";
import { changeAsPlayer } from "./change-as-player";

export function sayReady(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, (_tx, _match, seat) =>
    seat.isReady ? null : { seats: [{ key: seat.joinedAtRevision, set: { isReady: true } }] },
  );
}

/** Adds one turn's time to the mover's clock. While they have more than a turn's time, it changes nothing. */
export function giveTime(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, (_tx, match, seat) => {
    if (match.status === "playing" && hasLeft(match, seat.number)) {
      throw new Refusal("FORBIDDEN", message("play:giveTime.left"));
    }
    if (!match.deadlineAt || !isOpponentsClock(match, seat)) {
      throw new Refusal("BAD_REQUEST", message("play:giveTime.noClock"));
    }
    if (!allowsGivingTime(match)) throw new Refusal("FORBIDDEN", message("play:giveTime.othersWait"));
    if (!canGiveTime(match, seat, site.now())) return null;
    return { set: { deadlineAt: after(match.deadlineAt, turnMs(match)), isReminded: false } };
  });
}
