import { type Message, message } from "@/messages/message";
import { announce, findSharedEndpoint } from "@/server/notifications/shared-channels";
import type { Db } from "@/server/platform/db/database";
import type { Pairing, Season } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { describeDuration, SECOND } from "@/server/platform/time";
import { audienceOf } from "../channel";
import { type Fixture, sidesOf } from "../formats/pairing";
import { loadEntrants, type NamedEntrant, type SeasonRecord, standingsOf } from "./load-season";

// What a club's channel hears. Each is queued in the transaction that makes it true, and so once.

/** Chat apps cut long messages, so a list ends by saying how many more the season's page has. */
const MOST_LINES = 20;

const shorten = (lines: Message[]): Message[] =>
  lines.length <= MOST_LINES
    ? lines
    : [...lines.slice(0, MOST_LINES), message("season-news:more", { count: lines.length - MOST_LINES })];

const nameIn = (entrants: readonly NamedEntrant[], number: number | null): string | Message =>
  entrants.find((entrant) => entrant.number === number)?.name ?? message("people:formerPlayer");

type Topic = "pairings" | "deal" | "result" | "standings" | "final";

async function post(
  site: Site,
  tx: Db,
  season: Season,
  topic: Topic,
  round: number,
  lines: Message[],
  path?: string,
): Promise<void> {
  const { name: club } = await tx.club.findUniqueOrThrow({ where: { id: season.clubId }, select: { name: true } });
  const title = message(`season-news:title.${topic}`, { club, number: season.number, round });
  await announce(site, tx, audienceOf(season.clubId), {
    title,
    lines: shorten(lines),
    path: path ?? `/seasons/${season.id}`,
  });
}

export async function announcePairings(
  site: Site,
  tx: Db,
  { season, entrants }: SeasonRecord,
  round: number,
  fixtures: readonly Fixture[],
): Promise<void> {
  const lines = fixtures.map(({ first, second }) =>
    message("season-news:pairing", { first: nameIn(entrants, first), second: nameIn(entrants, second) }),
  );
  if (lines.length > 0) await post(site, tx, season, "pairings", round, lines);
}

export function announceDeal(site: Site, tx: Db, season: Season, round: number, code: string): Promise<void> {
  const line = message("season-news:deal", { time: describeDuration(season.roundSeconds * SECOND) });
  return post(site, tx, season, "deal", round, [line], `/c/${code}`);
}

export async function announceResult(site: Site, tx: Db, pairing: Pairing): Promise<void> {
  const { seasonId, round, result, forfeited } = pairing;
  const season = await tx.season.findUniqueOrThrow({ where: { id: seasonId } });
  if (!result || result === "bye" || !(await findSharedEndpoint(tx, { audience: audienceOf(season.clubId) }))) return;
  const entrants = await loadEntrants(tx, seasonId, sidesOf(pairing));
  const [first, second] = result === "secondWon" ? [pairing.second, pairing.first] : [pairing.first, pairing.second];
  const kind = result === "firstWon" || result === "secondWon" ? (forfeited.length > 0 ? "forfeit" : "won") : result;
  const line = message(`season-news:result.${kind}`, {
    first: nameIn(entrants, first),
    second: nameIn(entrants, second),
  });
  await post(site, tx, season, "result", round, [line]);
}

/** After each round. `winners` is null unless it was the last. */
export async function announceStandings(
  site: Site,
  tx: Db,
  record: SeasonRecord,
  winners: number[] | null,
): Promise<void> {
  const { season, entrants } = record;
  if (!(await findSharedEndpoint(tx, { audience: audienceOf(season.clubId) }))) return;
  const lines = [
    ...(winners ?? []).map((winner) => message("season-news:winner", { name: nameIn(entrants, winner) })),
    ...standingsOf(record).map(({ entrant, rank, points }) =>
      message("season-news:standing", { rank, name: nameIn(entrants, entrant), points }),
    ),
  ];
  await post(site, tx, season, winners ? "final" : "standings", season.round, lines);
}
