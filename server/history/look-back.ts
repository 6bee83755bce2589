import { type MatchRecord, makeRecord } from "@/games/record";
import { type Review, reviewMatch } from "@/games/review";
import type { Caller } from "@/server/accounts/authenticate";
import { loadCurrentMatch } from "@/server/matches/clock/run-clock";
import { changeAsPlayer } from "@/server/matches/store/change-table";
import { readEntries, setUpOf } from "@/server/matches/store/read-log";
import { nameOf, type StoredMatch, saltsOf } from "@/server/matches/store/stored-match";
import { reloadMatch } from "@/server/matches/views/access";
import { isOpened } from "@/server/matches/views/recall";
import type { MatchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newToken } from "@/server/platform/tokens";

/** A match by its id, for those who may see it; or by its share link, for anybody. */
export async function loadPastMatch(
  site: Site,
  caller: Caller | null,
  { id, shareCode }: { id: string; shareCode?: string },
): Promise<StoredMatch> {
  if (shareCode !== undefined) {
    if ((await site.db.match.count({ where: { id, shareCode } })) > 0) return reloadMatch(site.db, id);
    throw new Refusal("NOT_FOUND", "This link has been withdrawn, or was not copied whole.");
  }
  if (!caller) throw new Refusal("UNAUTHORIZED", "You are not signed in.");
  return loadCurrentMatch(site, caller, id);
}

export function requireOpened(site: Site, match: StoredMatch): StoredMatch {
  if (isOpened(site, match)) return match;
  const when = match.status === "finished" ? "the daily challenge is over, at midnight UTC" : "the match has finished";
  throw new Refusal("FORBIDDEN", `That stays closed until ${when}.`);
}

export async function exportMatch(site: Site, match: StoredMatch): Promise<MatchRecord> {
  const { game, ruleset, seed, seats, startedAt, createdAt } = requireOpened(site, match);
  return makeRecord(game, {
    ruleset,
    rules: ruleset.rules,
    startedAt: (startedAt ?? createdAt).toISOString(),
    seed,
    salts: saltsOf(match),
    players: seats.map((seat) => ({ name: nameOf(seat), isBot: seat.bot !== null })),
    entries: await readEntries(site.db, match),
  });
}

export const reviewOf = async (site: Site, match: StoredMatch): Promise<Review> =>
  reviewMatch(requireOpened(site, match).game, setUpOf(match), await readEntries(site.db, match));

/** Any of its players can share a match, or withdraw the link. Sharing it again gives a new one. */
export function setShared(site: Site, caller: Caller, id: string, isShared: boolean): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, async (tx, match) => {
    const shareCode = isShared ? (requireOpened(site, match).shareCode ?? newToken()) : null;
    await tx.match.update({ where: { id }, data: { shareCode } });
    return "changed";
  });
}
