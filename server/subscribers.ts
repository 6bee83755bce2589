import { accountClosing, accountRenamed, accountSuspended, guestAdopted, vacationChanged } from "./accounts/events";
import { adoptSeats, leaveEveryMatch, shiftClocks, showNewName } from "./matches/lobby/follow-accounts";
import { leaveLobbies } from "./matches/lobby/follow-suspension";
import { matchCancelled, matchFinished } from "./matches/store/events";
import { tellOfCancelling } from "./matches/store/notices";
import type { Site } from "./platform/site";
import { rateMatch } from "./ratings/rate-match";
import { takeBackRatings } from "./ratings/take-back";

/** Who hears of what. Subscribers to one event run in this order. */
export function addSubscribers(site: Site): void {
  accountClosing.subscribe(site, leaveEveryMatch);
  accountRenamed.subscribe(site, showNewName);
  accountSuspended.subscribe(site, leaveLobbies);
  guestAdopted.subscribe(site, adoptSeats);
  vacationChanged.subscribe(site, shiftClocks);
  matchFinished.subscribe(site, rateMatch);
  matchCancelled.subscribe(site, takeBackRatings);
  matchCancelled.subscribe(site, tellOfCancelling);
}
