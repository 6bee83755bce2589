import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { runClock } from "../clock/run-clock";
import { reloadMatch, requireSeat, requireVisible } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";
import { dueAt } from "./due";
import { startMatch } from "./start-match";
import type { StoredMatch, StoredSeat } from "./stored-match";

/** Every change to a match but an entry in its log ends here: the revision rises, and a full table is dealt. */
export async function settleTable(site: Site, tx: Db, id: string): Promise<StoredMatch> {
  const stored = await reloadMatch(tx, id);
  const isOpen = stored.status === "open";
  const changes = { revision: stored.revision + 1, updatedAt: isOpen ? site.now() : stored.updatedAt };
  const match = { ...stored, ...changes };
  await tx.match.update({ where: { id }, data: { ...changes, dueAt: dueAt(match) } });
  return isOpen && match.seats.length === match.seatCount ? startMatch(site, tx, match) : match;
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
  const match = await transact(site, async (tx) => {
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

function requireOpenHost(match: StoredMatch, caller: Caller): void {
  if (requireVisible(match, caller).hostId !== caller.id) throw new Refusal("FORBIDDEN", "Only the host can do that.");
  requireOpen(match);
}

/** For what only the host may do, before the start. */
export async function changeAsHost(
  site: Site,
  caller: Caller,
  id: string,
  change: (tx: Db, match: StoredMatch) => Promise<unknown>,
): Promise<MatchView> {
  const changed = await changeTable(site, id, async (tx, match) => {
    requireOpenHost(match, caller);
    await change(tx, match);
    return "changed";
  });
  return presentMatch(site, changed, caller);
}

export async function changeAsPlayer(
  site: Site,
  caller: Caller,
  id: string,
  change: (tx: Db, match: StoredMatch, seat: StoredSeat) => Promise<"changed" | "unchanged">,
): Promise<MatchView> {
  const changed = await changeTable(site, id, (tx, match) =>
    change(tx, match, requireSeat(requireVisible(match, caller), caller)),
  );
  return presentMatch(site, await runClock(site, changed), caller);
}
