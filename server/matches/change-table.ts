import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { Refusal } from "../errors";
import type { Site } from "../site";
import { noSuchMatch, requireVisible } from "./access";
import { dueAt } from "./due";
import { startMatch } from "./start-match";
import { findMatch, type StoredMatch } from "./stored-match";

export async function reloadMatch(db: Db, id: string): Promise<StoredMatch> {
  const match = await findMatch(db, id);
  if (!match) throw noSuchMatch();
  return match;
}

/** Every change to a match before its start ends here: the revision rises, and a full table is dealt. */
export async function settleTable(site: Site, tx: Db, id: string): Promise<StoredMatch> {
  await tx.match.update({ where: { id }, data: { revision: { increment: 1 }, updatedAt: site.now() } });
  const match = await reloadMatch(tx, id);
  return match.status === "open" && match.seats.length === match.seatCount ? startMatch(site, tx, match) : match;
}

export function announceTable(site: Site, match: StoredMatch): StoredMatch {
  site.signals.emit("matchChanged", match.id, match.revision);
  site.signals.emit("matchDue", dueAt(match));
  site.signals.emit("jobsQueued");
  return match;
}

/** Runs `change` with the match locked, so that two people cannot take one seat and a match is dealt once. */
export async function changeTable(
  site: Site,
  id: string,
  change: (tx: Db, match: StoredMatch) => Promise<"changed" | "unchanged">,
): Promise<StoredMatch> {
  const match = await site.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Match" WHERE id = ${id} FOR UPDATE`;
    const before = await reloadMatch(tx, id);
    return (await change(tx, before)) === "changed" ? settleTable(site, tx, id) : before;
  });
  return announceTable(site, match);
}

export function whyClosed({ status }: StoredMatch): string | null {
  if (status === "open") return null;
  return status === "cancelled" ? "This match was cancelled." : "This match has started already.";
}

export function requireOpen(match: StoredMatch): void {
  const reason = whyClosed(match);
  if (reason) throw new Refusal("CONFLICT", reason);
}

export function requireOpenHost(match: StoredMatch, caller: Caller): void {
  if (requireVisible(match, caller).hostId !== caller.id) throw new Refusal("FORBIDDEN", "Only the host can do that.");
  requireOpen(match);
}
