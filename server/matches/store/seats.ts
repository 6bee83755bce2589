import type { Strength } from "@/games/bots";
import type { Db } from "@/server/platform/db/database";
import type { Prisma } from "@/server/platform/db/generated/client";
import type { StoredMatch } from "./stored-match";

export interface Person {
  /** Null for all but the first of the people on one device. */
  readonly userId: string | null;
  readonly salt: string;
  readonly isReady: boolean;
  /** The name that they go by on one device. */
  readonly localName?: string;
  /** Help for this seat alone. It makes the match unrated. */
  readonly hasOpenRecall?: boolean;
}

export type SeatHolder = Person | { readonly bot: Strength };

type Copied = Pick<StoredMatch, "id" | "game" | "dailyOn"> & { readonly ruleset: { readonly id: string } };

export function newSeat(match: Copied, key: number, holder: SeatHolder, now: Date): Prisma.SeatCreateManyInput {
  return {
    matchId: match.id,
    joinedAtRevision: key,
    game: match.game.id,
    rulesetId: match.ruleset.id,
    dailyOn: match.dailyOn,
    status: "open",
    listedAt: now,
    ...("bot" in holder
      ? { bot: holder.bot, salt: "" }
      : {
          userId: holder.userId,
          salt: holder.salt,
          isReady: holder.isReady,
          localName: holder.localName,
          hasOpenRecall: holder.hasOpenRecall,
        }),
  };
}

/** The names that a user typed for the people at their device go with their account. */
export async function forgetLocalNames(tx: Db, userId: string): Promise<void> {
  await tx.seat.updateMany({
    where: { match: { hostId: userId }, localName: { not: null } },
    data: { localName: null },
  });
}

/**
 * Gives one user's part in matches to another, except where the other has a seat already. Follow it with
 * `changeMatches` for those that are unfinished, whose viewers must hear of it.
 */
export async function transferSeats(tx: Db, fromId: string, userId: string): Promise<void> {
  const match = { seats: { none: { userId } } };
  await tx.match.updateMany({ where: { hostId: fromId, ...match }, data: { hostId: userId } });
  await tx.encounter.updateMany({ where: { userId: fromId, match }, data: { userId } });
  await tx.encounter.updateMany({ where: { opponentId: fromId, match }, data: { opponentId: userId } });
  await tx.invitation.updateMany({ where: { userId: fromId, match }, data: { userId } });
  await tx.seat.updateMany({ where: { userId: fromId, match }, data: { userId } });
}
