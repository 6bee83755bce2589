import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Site } from "@/server/platform/site";
import { summariseMatches } from "../views/list-matches";
import { matchSummary } from "../views/schemas";

const SHOWN = 50;

export const publicTables = z.object({ open: z.array(matchSummary), playing: z.array(matchSummary) });
export type PublicTables = z.infer<typeof publicTables>;

/** The newest public matches: those that wait for players, and those that can be watched. */
export async function listPublicTables(site: Site, caller: Caller | null): Promise<PublicTables> {
  const blocked = caller ? await findBlocked(site.db, caller.id) : [];
  async function list(status: "open" | "playing"): Promise<PublicTables["open"]> {
    const rows = await site.db.match.findMany({
      where: { isPublic: true, status, seats: { none: { userId: { in: blocked } } } },
      select: { id: true },
      orderBy: { createdAt: "desc" },
      take: SHOWN,
    });
    return summariseMatches(site, caller, rows);
  }
  return { open: await list("open"), playing: await list("playing") };
}
