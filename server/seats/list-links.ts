import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { isPending, SEAT_LINK_STATES, stateOfLink } from "@/server/matches/lobby/seat-link-state";
import { findMatch, momentOf } from "@/server/matches/store/stored-match";
import { loadVisibleMatch } from "@/server/matches/views/access";
import type { Site } from "@/server/platform/site";
import { codeOfLink } from "./link-code";

const MOST_WARNINGS = 10;

export const seatLinkView = z.object({
  id: z.string(),
  seat: z.int(),
  guestName: z.string(),
  state: z.enum(SEAT_LINK_STATES),
  issuedAt: z.string(),
  opensAt: z.string(),
  endedAt: z.string().nullable(),
  /** Only for the host, while it is pending. */
  code: z.string().nullable(),
});
export type SeatLinkView = z.infer<typeof seatLinkView>;

/** Oldest first. Whoever may see the match sees them all. */
export async function listSeatLinks(site: Site, caller: Caller, id: string): Promise<SeatLinkView[]> {
  const match = await loadVisibleMatch(site.db, caller, id);
  const links = await site.db.seatLink.findMany({ where: { matchId: id }, orderBy: { issuedAtRevision: "asc" } });
  return links.map((link) => {
    const state = stateOfLink(match, link, site.now());
    return {
      id: link.id,
      seat: link.seat,
      guestName: link.guestName,
      state,
      issuedAt: link.issuedAt.toISOString(),
      opensAt: momentOf(match, link.opensAt).toISOString(),
      endedAt: link.endedAt?.toISOString() ?? null,
      code: isPending(state) && match.hostId === caller.id ? codeOfLink(site, link.id) : null,
    };
  });
}

export const seatWarning = z.object({ matchId: z.string(), game: z.string(), host: z.string(), opensAt: z.string() });
export type SeatWarning = z.infer<typeof seatWarning>;

/** The pending links for the caller's own seats, newest first. */
export async function listSeatWarnings({ db, now }: Site, caller: Caller): Promise<SeatWarning[]> {
  const links = await db.seatLink.findMany({
    where: { guestId: caller.id, outcome: null, match: { status: "playing", brokenAt: null } },
    orderBy: { issuedAt: "desc" },
    take: MOST_WARNINGS,
  });
  const warnings: SeatWarning[] = [];
  for (const link of links) {
    const match = await findMatch(db, link.matchId);
    if (!match || !isPending(stateOfLink(match, link, now()))) continue;
    const opensAt = momentOf(match, link.opensAt).toISOString();
    warnings.push({ matchId: match.id, game: match.game.title, host: match.hostName, opensAt });
  }
  return warnings;
}
