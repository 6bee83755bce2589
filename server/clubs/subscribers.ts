import { accountClosing, accountSuspended, guestAdopted } from "@/server/accounts/events";
import { challengeClosed } from "@/server/challenges/close-challenge";
import { setClubGate } from "@/server/challenges/club-gate";
import { matchCancelled, matchFinished } from "@/server/matches/store/events";
import type { Site } from "@/server/platform/site";
import { challengeGate } from "./challenge-gate";
import { adoptMemberships, leaveEveryClub, suspendInClubs } from "./follow-accounts";
import { followChallenge } from "./seasons/deal-round";
import { recordSeasonCancellation, recordSeasonResult } from "./seasons/record-result";

/** Call it first: a closing account must leave its seasons before it resigns its matches. */
export function addClubSubscribers(site: Site): void {
  accountClosing.subscribe(site, leaveEveryClub);
  accountSuspended.subscribe(site, suspendInClubs);
  guestAdopted.subscribe(site, adoptMemberships);
  matchFinished.subscribe(site, recordSeasonResult);
  matchCancelled.subscribe(site, recordSeasonCancellation);
  challengeClosed.subscribe(site, followChallenge);
  setClubGate(site, challengeGate);
}
