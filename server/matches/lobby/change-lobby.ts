import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { MOST_UNFINISHED_MATCHES } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { changeMatch, type Decide } from "../store/change-match";
import type { Person } from "../store/seats";
import type { StoredMatch } from "../store/stored-match";
import { requireVisible } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";

export function refuseIfClosed({ status }: StoredMatch): Refusal | null {
  if (status === "open") return null;
  return new Refusal("CONFLICT", message(status === "cancelled" ? "lobby:refusal.cancelled" : "lobby:refusal.started"));
}

export function requireOpen(match: StoredMatch): void {
  const refusal = refuseIfClosed(match);
  if (refusal) throw refusal;
}

/** The caller as the holder of a new seat, if they have room for another match. */
export async function asSeatHolder(site: Site, tx: Db, caller: Caller, salt: string): Promise<Person> {
  const unfinished = site.config.rateLimits
    ? await tx.seat.count({ where: { userId: caller.id, status: { in: ["open", "playing"] } } })
    : 0;
  if (unfinished >= MOST_UNFINISHED_MATCHES) {
    throw new Refusal("TOO_MANY_REQUESTS", message("lobby:refusal.tooManyMatches", { most: MOST_UNFINISHED_MATCHES }));
  }
  // A script has no page on which to say that it is ready.
  return { userId: caller.id, salt, isReady: caller.sessionId === null };
}

/** For what only the host may do, before the start. */
export async function changeAsHost(site: Site, caller: Caller, id: string, decide: Decide): Promise<MatchView> {
  const asHost: Decide = (tx, match) => {
    if (requireVisible(match, caller).hostId !== caller.id)
      throw new Refusal("FORBIDDEN", message("lobby:refusal.hostOnly"));
    requireOpen(match);
    return decide(tx, match);
  };
  return presentMatch(site, await changeMatch(site, id, asHost, { by: caller.id }), caller);
}
