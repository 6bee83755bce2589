import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { MatchSession } from "./session";

// An offer whose script does not arrive is simply not made.
const nothing = (): (() => null) => () => null;
const PushOffer = dynamic(() => import("../notifications/push-offer").then((part) => part.PushOffer, nothing), {
  ssr: false,
});

/** Loads the offer of push once the player has had a turn, and is waiting in a match with other people. */
export function OfferPush({ session: { match, remote, log } }: { session: MatchSession }): ReactNode {
  const { you, players } = match;
  const hasCompany = you !== null && !match.device && players.filter(({ isBot }) => !isBot).length > 1;
  const isWaiting = remote && hasCompany && match.status === "playing" && match.turn !== you;
  return isWaiting && log.some(({ seat }) => seat === you) ? <PushOffer /> : null;
}
