import {
  accountClosing,
  accountRenamed,
  accountSuspended,
  accountTakenOver,
  guestAdopted,
  signInReplaced,
  vacationChanged,
} from "./accounts/events";
import { challengeClosed } from "./challenges/close-challenge";
import { adoptAttempts, cancelAttempt, recordAttempt } from "./challenges/follow-matches";
import { tellOfClose } from "./challenges/tell-of-close";
import { addClubSubscribers } from "./clubs/subscribers";
import { adoptSeats, leaveEveryMatch, shiftClocks, showNewName } from "./matches/lobby/follow-accounts";
import { leaveLobbies } from "./matches/lobby/follow-suspension";
import { matchCancelled, matchFinished } from "./matches/store/events";
import { tellOfCancelling } from "./matches/store/notices";
import { announceCancelling } from "./notifications/match-channels";
import { adoptChannels, keepSubscription, removeEveryChannel } from "./notifications/own-channels";
import type { Site } from "./platform/site";
import { adoptProgress } from "./progress/achievements";
import { noteFinishedMatch } from "./progress/count-matches";
import { rateMatch } from "./ratings/rate-match";
import { takeBackRatings } from "./ratings/take-back";
import { stopGuestMail } from "./seats/guest-mail";
import { queueFacts } from "./workshop/playtests/facts";
import { adoptFeedback } from "./workshop/playtests/give-feedback";
import { deleteEveryVariant } from "./workshop/variants/delete-variant";

/** Who hears of what. Subscribers to one event run in this order. */
export function addSubscribers(site: Site): void {
  addClubSubscribers(site);
  accountClosing.subscribe(site, leaveEveryMatch);
  accountClosing.subscribe(site, deleteEveryVariant);
  accountRenamed.subscribe(site, showNewName);
  accountSuspended.subscribe(site, leaveLobbies);
  accountTakenOver.subscribe(site, removeEveryChannel);
  guestAdopted.subscribe(site, adoptAttempts);
  guestAdopted.subscribe(site, adoptFeedback);
  guestAdopted.subscribe(site, adoptSeats);
  guestAdopted.subscribe(site, stopGuestMail);
  guestAdopted.subscribe(site, adoptChannels);
  signInReplaced.subscribe(site, keepSubscription);
  guestAdopted.subscribe(site, adoptProgress);
  vacationChanged.subscribe(site, shiftClocks);
  matchFinished.subscribe(site, rateMatch);
  matchFinished.subscribe(site, noteFinishedMatch);
  matchFinished.subscribe(site, recordAttempt);
  matchFinished.subscribe(site, queueFacts);
  challengeClosed.subscribe(site, tellOfClose);
  matchCancelled.subscribe(site, cancelAttempt);
  matchCancelled.subscribe(site, takeBackRatings);
  matchCancelled.subscribe(site, tellOfCancelling);
  matchCancelled.subscribe(site, announceCancelling);
}
