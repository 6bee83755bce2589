import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { createHostedMatch } from "@/server/matches/lobby/create-match";
import { transactMatches } from "@/server/matches/store/transaction";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import { requireMember } from "./access";

const NEWEST = 20;

export interface NewTable {
  readonly id: string;
  readonly game: string;
  readonly seats: number;
  readonly rulesetId?: string;
  readonly turnSeconds?: number;
  readonly salt: string;
}

/** A casual match that any member can join from the club's page. */
export async function openClubTable(site: Site, caller: Caller, input: NewTable): Promise<{ id: string }> {
  const { id: clubId, seats, turnSeconds, salt } = input;
  await requireMember(site.db, clubId, caller);
  const ruleset = await chooseRuleset(site.db, requireGame(input.game), input.rulesetId);
  async function create(tx: Db): Promise<{ id: string }> {
    const { id } = await createHostedMatch(site, tx, caller, { origin: "casual", ruleset, seats, turnSeconds, salt });
    await tx.clubTable.create({ data: { clubId, matchId: id } });
    return { id };
  }
  return withinLimits(site.limits, [["matchesByUser", caller.id]], () =>
    transactMatches(site, create, { by: caller.id }),
  );
}

export const clubTable = z.object({
  id: z.string(),
  inviteCode: z.string(),
  game: z.string(),
  host: z.string(),
  turnSeconds: z.int(),
  freeSeats: z.int(),
  isYours: z.boolean(),
});

/** Those that were opened for the club, and its members' public ones. */
export async function listClubTables(db: Db, clubId: string, caller: Caller): Promise<z.infer<typeof clubTable>[]> {
  const matches = await db.match.findMany({
    where: {
      status: "open",
      host: { memberships: { some: { clubId } } },
      OR: [{ clubTable: { clubId } }, { isPublic: true }],
      seats: { none: { userId: { in: await findBlocked(db, caller.id) } } },
      NOT: { removedIds: { has: caller.id } },
    },
    select: {
      id: true,
      inviteCode: true,
      game: true,
      turnSeconds: true,
      seatCount: true,
      host: { select: { name: true } },
      seats: { select: { userId: true } },
      invitations: { where: { declined: false }, select: { id: true } },
    },
    orderBy: { createdAt: "desc" },
    take: NEWEST,
  });
  return matches
    .map(({ host, seats, seatCount, invitations, ...match }) => ({
      ...match,
      host: host?.name ?? "",
      freeSeats: seatCount - seats.length - invitations.length,
      isYours: seats.some(({ userId }) => userId === caller.id),
    }))
    .filter(({ freeSeats }) => freeSeats > 0);
}
