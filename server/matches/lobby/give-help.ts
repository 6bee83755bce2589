import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { changeAsPlayer } from "../play/change-as-player";
import { isHeldByPerson } from "../store/stored-match";
import { canGiveHelp } from "../views/access";
import type { MatchView } from "../views/schemas";

interface HelpChange {
  readonly id: string;
  /** The seat's key, as in `players`. */
  readonly key: number;
  readonly hasOpenRecall: boolean;
}

/** After the start it can only be a gift to somebody else, since a face that was shown cannot be taken back. */
export function setHelp(site: Site, caller: Caller, { id, key, hasOpenRecall }: HelpChange): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, (_tx, match) => {
    if (match.hostId !== caller.id) throw new Refusal("FORBIDDEN", message("lobby:refusal.hostOnly"));
    if (!canGiveHelp(match, caller)) throw new Refusal("BAD_REQUEST", message("play:help.notHere"));
    const seat = match.seats.find(({ joinedAtRevision }) => joinedAtRevision === key);
    if (!seat || !isHeldByPerson(match, seat)) throw new Refusal("BAD_REQUEST", message("play:help.bot"));
    if (seat.hasOpenRecall === hasOpenRecall) return null;
    if (match.status !== "open" && (!hasOpenRecall || seat.userId === caller.id)) {
      throw new Refusal("BAD_REQUEST", message("play:help.started"));
    }
    return { seats: [{ key, set: { hasOpenRecall } }] };
  });
}
