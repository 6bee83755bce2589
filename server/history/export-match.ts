import { type MatchRecord, startRecord } from "@/games/record";
import { walkEntries } from "@/server/matches/store/read-log";
import { nameOf, type StoredMatch, saltsOf } from "@/server/matches/store/stored-match";
import type { Site } from "@/server/platform/site";
import { requireOpened } from "./past-match";

export async function exportMatch(site: Site, match: StoredMatch): Promise<MatchRecord> {
  const { game, ruleset, seed, seats, startedAt, createdAt } = requireOpened(site, match);
  const record = startRecord(game, {
    ruleset,
    rules: ruleset.rules,
    startedAt: (startedAt ?? createdAt).toISOString(),
    seed,
    salts: saltsOf(match),
    players: seats.map((seat) => ({ name: nameOf(seat), isBot: seat.bot !== null })),
  });
  for await (const entry of walkEntries(site.db, match)) record.add(entry);
  return record.finish();
}
