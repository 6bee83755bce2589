import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { changeMatch, type Decide, type MatchChange } from "../store/change-match";
import { nextPerson, type StoredMatch } from "../store/stored-match";
import { requireVisible, seatsOf } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";

async function changeAsOwner(
  site: Site,
  caller: Caller,
  id: string,
  decide: (match: StoredMatch) => MatchChange | null,
): Promise<MatchView> {
  const asOwner: Decide = (_tx, match) => {
    if (seatsOf(requireVisible(match, caller), caller).length === 0) {
      throw new Refusal("FORBIDDEN", message("play:noSeat"));
    }
    if (!match.policy.device) throw new Refusal("BAD_REQUEST", message("play:device.notOnOne"));
    // A match that has just ended has nothing left to hide or to stop, and the reply says that it has ended.
    return match.status === "playing" ? decide(match) : null;
  };
  return presentMatch(site, await changeMatch(site, id, asOwner, { by: caller.id }), caller);
}

/** From now on every request is answered with no hand and no face. */
export const coverDevice = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsOwner(site, caller, id, ({ holder }) => (holder === null ? null : { set: { holder: null } }));

/** The request names its seat, so that a tap on a cover that is out of date cannot open somebody else's hand. */
export function liftCover(site: Site, caller: Caller, id: string, seat: number): Promise<MatchView> {
  return changeAsOwner(site, caller, id, (match) => {
    if (match.policy.device !== "cover") throw new Refusal("BAD_REQUEST", message("play:device.noCover"));
    if (nextPerson(match)?.number !== seat) throw new Refusal("CONFLICT", message("play:device.notNext"));
    return match.holder === seat ? null : { set: { holder: seat, aliveAt: site.now() } };
  });
}

/** Ends the match with no result. */
export const closeDeviceMatch = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsOwner(site, caller, id, () => ({ cancel: { cause: "host", by: caller.id } }));
