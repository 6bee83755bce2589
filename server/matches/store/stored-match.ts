import { findEngine } from "@/games";
import { BOT_PROFILES } from "@/games/bots";
import type { Game, Seat } from "@/games/engine/game";
import { hasLeft, type Play, type Standing, standingOf } from "@/games/engine/play";
import { readRules, readState } from "@/games/engine/stored";
import { english } from "@/messages/languages";
import { message, type Text } from "@/messages/message";
import { botName } from "@/messages/player-name";
import { translateText } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { type Queryable, queryUnchecked } from "@/server/platform/db/rows";
import { Refusal } from "@/server/platform/errors";
import { MOST_MOVES } from "@/server/platform/limits";
import { after } from "@/server/platform/time";
import { type InvitationRow, type MatchRow, matchRow, SELECT_MATCH, type SeatRow } from "./match-row";

export interface StoredSeat extends SeatRow {
  /** Until the start, the place in the order of joining. */
  readonly number: Seat;
}

export type StoredInvitation = InvitationRow;

/** Holds every secret of a match. It leaves the server only through `views/present.ts`. */
export interface StoredMatch
  extends Omit<MatchRow, "game" | "engineVersion" | "seats" | "hostName" | "siteDowntimeMs"> {
  readonly game: Game;
  /** For the engine: the ruleset's rules, with the default of each setting that was added since. */
  readonly rules: unknown;
  readonly hostName: string;
  /** In seat order. */
  readonly seats: readonly StoredSeat[];
  /** Downtime that these times include already, and the row does not until it is next written. */
  readonly owedMs: number;
}

/** `readRow` checks the rest, so that one bad row in a list can fail alone. */
export interface UnreadRow {
  readonly id: string;
}

/** What a seat is called, for text that is translated later. */
export const labelOf = ({ bot, name }: StoredSeat): Text =>
  bot ? message("people:botName", { name: botName(BOT_PROFILES[bot].name) }) : (name ?? message("people:formerPlayer"));

/** The same in English, for the API's `name` and for records. */
export const nameOf = (seat: StoredSeat): string => translateText(english, labelOf(seat));

export const isHeldByPerson = (match: StoredMatch, seat: StoredSeat): boolean =>
  seat.bot === null && !hasLeft(match, seat.number);

export const moverOf = ({ turn, seats }: StoredMatch): StoredSeat | undefined =>
  turn === null ? undefined : seats[turn];

/** The mover, or while bots move, the person whose turn follows theirs. */
export function nextPerson(match: StoredMatch): StoredSeat | undefined {
  const { turn, seats } = match;
  if (turn === null) return undefined;
  return [...seats.slice(turn), ...seats.slice(0, turn)].find((seat) => isHeldByPerson(match, seat));
}

/** Such a match takes no more moves from people. It ends by resigning, or by the clock. */
export const isOutOfMoves = ({ status, version }: StoredMatch): boolean =>
  status === "playing" && version >= MOST_MOVES;

export const hasMoved = (seat: StoredSeat): boolean => seat.turnStartRevision > 0;

export const saltsOf = (match: StoredMatch): string[] =>
  match.seats.toSorted((a, b) => a.joinedAtRevision - b.joinedAtRevision).map((seat) => seat.salt);

export const playOf = ({ state, departures, seats }: StoredMatch): Play => ({
  state,
  departures,
  people: seats.filter(({ bot }) => bot === null).map(({ number }) => number),
});

export const standingIn = (match: StoredMatch): Standing | null =>
  match.status === "finished" ? standingOf(match.game, playOf(match)) : null;

/** The moment of a time in the match's log, which counts milliseconds since the start, without the site's downtime. */
export const momentOf = ({ startedAt, updatedAt, stoppedMs }: StoredMatch, at: number): Date =>
  after(startedAt ?? updatedAt, stoppedMs + at);

/** A moment as the match's log has it, and never before the latest entry. */
export const timeIn = (match: StoredMatch, moment: Date): number =>
  Math.max(moment.getTime() - momentOf(match, 0).getTime(), match.lastEntryAt);

/** Checks a row, finds its engine, and moves a running match's times on by the downtime since it was written. */
export function readRow(unread: UnreadRow): StoredMatch {
  const { engineVersion, siteDowntimeMs, ...row } = matchRow.parse(unread);
  const game = findEngine(row.game, engineVersion);
  if (!game) throw new Error(`Match ${row.id} needs version ${engineVersion} of the ${row.game} engine.`);
  const downSinceWrite = siteDowntimeMs - row.downtimeMs;
  const owedMs = row.status === "playing" ? downSinceWrite : 0;
  return {
    ...row,
    game,
    rules: readRules(game, row.ruleset.rules),
    state: readState(game, row.state),
    hostName: row.hostName ?? english("people:formerPlayer"),
    seats: row.seats.map((seat, number) => ({ ...seat, number })),
    owedMs,
    downtimeMs: siteDowntimeMs,
    stoppedMs: row.stoppedMs + owedMs,
    // Downtime delays a lobby's expiry too. No page shows that time, so its row need not be written.
    aliveAt: row.status === "open" ? after(row.updatedAt, downSinceWrite) : after(row.aliveAt, owedMs),
    deadlineAt: row.deadlineAt && after(row.deadlineAt, owedMs),
  };
}

export async function findMatch(db: Queryable, id: string): Promise<StoredMatch | null> {
  const [row] = await queryUnchecked<UnreadRow>(db, Prisma.sql`${SELECT_MATCH} WHERE m.id = ${id}`);
  return row ? readRow(row) : null;
}

export const noSuchMatch = (): Refusal => new Refusal("NOT_FOUND", message("play:noSuchMatch"));

export async function reloadMatch(db: Db, id: string): Promise<StoredMatch> {
  const match = await findMatch(db, id);
  if (!match) throw noSuchMatch();
  return match;
}

/** In the order of `ids`. */
export async function selectMatches(db: Queryable, ids: readonly string[]): Promise<UnreadRow[]> {
  if (ids.length === 0) return [];
  if (ids.length === 0) return [];
  // The subquery hides the list's length, so that Postgres keeps one plan for all lengths.
  const query = Prisma.sql`${SELECT_MATCH} WHERE m.id = ANY(ARRAY(SELECT unnest(${ids}::text[])))`;
  const rows = await queryUnchecked<UnreadRow>(db, query);
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
