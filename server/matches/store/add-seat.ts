import type { Strength } from "@/games/bots";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { MOST_UNFINISHED_MATCHES } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import type { StoredMatch } from "./stored-match";

export type Holder = { readonly caller: Caller; readonly salt: string } | { readonly bot: Strength };

type Table = Pick<StoredMatch, "id" | "game" | "revision" | "dailyOn"> & { readonly ruleset: { readonly id: string } };

async function checkRoom(site: Site, tx: Db, userId: string): Promise<void> {
  if (!site.config.rateLimits) return;
  if ((await tx.seat.count({ where: { userId, status: { in: ["open", "playing"] } } })) >= MOST_UNFINISHED_MATCHES) {
    throw new Refusal(
      "TOO_MANY_REQUESTS",
      `You are in ${MOST_UNFINISHED_MATCHES} unfinished matches. Finish one first.`,
    );
  }
}

export async function addSeat(site: Site, tx: Db, table: Table, holder: Holder): Promise<void> {
  if ("caller" in holder) await checkRoom(site, tx, holder.caller.id);
  const held =
    "bot" in holder
      ? { bot: holder.bot, salt: "" }
      : // A script has no page on which to say that it is ready.
        { userId: holder.caller.id, salt: holder.salt, isReady: holder.caller.sessionId === null };
  const copies = { game: table.game.id, rulesetId: table.ruleset.id, dailyOn: table.dailyOn, status: "open" } as const;
  await tx.seat.create({
    data: { matchId: table.id, joinedAtRevision: table.revision, listedAt: site.now(), ...copies, ...held },
  });
}
