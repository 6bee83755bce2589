import { factsOfMatch, type MatchFacts } from "@/games/lab";
import { setUpOf, walkEntries } from "@/server/matches/store/read-log";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { isOpened } from "@/server/matches/views/recall";
import { queueLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";

const REAL_MATCHES = 500;
const REAL_MOVES = 250_000;

/** The facts of a version's latest matches that people played to the end. */
export async function loadRealFacts(site: Site, rulesetId: string, seats: number): Promise<MatchFacts[]> {
  const { db } = site;
  const found = await db.match.findMany({
    where: {
      rulesetId,
      status: "finished",
      seatCount: seats,
      brokenAt: null,
      departures: { equals: [] },
      seats: { every: { bot: null } },
    },
    select: { id: true, version: true },
    orderBy: { createdAt: "desc" },
    take: REAL_MATCHES,
  });
  const facts = [];
  let moves = 0;
  for (const { id, version } of found) {
    moves += version;
    if (moves > REAL_MOVES) break;
    const match = await reloadMatch(db, id);
    // Its figures would give away something of a deal that others are still playing.
    if (!isOpened(site, match)) continue;
    const work = (): Promise<MatchFacts> => factsOfMatch(match.game, setUpOf(match), walkEntries(db, match));
    facts.push(await queueLongWork(site, "lab", work));
  }
  return facts;
}
