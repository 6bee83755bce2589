import { findGame } from "@/games";
import { BOT_PROFILES, type Strength } from "@/games/bots";
import type { Game, Seat } from "@/games/engine/game";
import { type Departure, hasLeft, type Play, type Standing, standingOf } from "@/games/engine/play";
import type { Db } from "@/server/platform/db/database";
import { type MatchStatus, Prisma, type Recall, type RulesetStatus } from "@/server/platform/db/generated/client";
import { after } from "@/server/platform/time";

export interface StoredSeat {
  /** Until the start, the place in the order of joining. */
  readonly number: Seat;
  readonly joinedAtRevision: number;
  readonly userId: string | null;
  readonly name: string | null;
  readonly bot: Strength | null;
  readonly isGuest: boolean;
  readonly vacationUntil: Date | null;
  readonly isReady: boolean;
  readonly chatRead: number;
  readonly salt: string;
  readonly seenRevision: number;
  readonly turnStartRevision: number;
}

export interface StoredInvitation {
  readonly id: string;
  readonly userId: string | null;
  readonly name: string | null;
  readonly email: string | null;
  readonly declined: boolean;
}

/** Holds every secret of a match. It leaves the server only through `present.ts`. */
export interface StoredMatch {
  readonly id: string;
  readonly game: Game;
  readonly status: MatchStatus;
  readonly recall: Recall;
  readonly seatCount: number;
  readonly turnSeconds: number;
  readonly deadlineAt: Date | null;
  readonly isReminded: boolean;
  readonly isPublic: boolean;
  readonly isRated: boolean;
  readonly dailyOn: string | null;
  readonly shareCode: string | null;
  readonly rematchId: string | null;
  readonly chatLength: number;
  readonly hostId: string | null;
  readonly hostName: string;
  readonly inviteCode: string;
  readonly seed: string;
  readonly commitment: string;
  readonly state: unknown;
  readonly departures: readonly Departure[];
  readonly version: number;
  readonly revision: number;
  readonly turn: Seat | null;
  readonly turnBeganAfter: number;
  readonly createdAt: Date;
  readonly startedAt: Date | null;
  readonly updatedAt: Date;
  readonly aliveAt: Date;
  readonly ruleset: {
    readonly id: string;
    readonly name: string;
    readonly version: number;
    readonly status: RulesetStatus;
    readonly rules: unknown;
  };
  /** In seat order. */
  readonly seats: readonly StoredSeat[];
  readonly invitations: readonly StoredInvitation[];
}

interface Row extends Omit<StoredMatch, "game"> {
  readonly game: string;
  readonly engineVersion: number;
}

const NAMELESS = "A former player";

export const nameOf = (seat: StoredSeat): string =>
  seat.bot ? `${BOT_PROFILES[seat.bot].name} (bot)` : (seat.name ?? NAMELESS);

export const isHeldByPerson = (match: StoredMatch, seat: StoredSeat): boolean =>
  seat.bot === null && !hasLeft(match, seat.number);

export const saltsOf = (match: StoredMatch): string[] =>
  match.seats.toSorted((a, b) => a.joinedAtRevision - b.joinedAtRevision).map((seat) => seat.salt);

export const playOf = ({ state, departures, seats }: StoredMatch): Play => ({
  state,
  departures,
  people: seats.filter(({ bot }) => bot === null).map(({ number }) => number),
});

export const standingIn = (match: StoredMatch): Standing | null =>
  match.status === "finished" ? standingOf(match.game, playOf(match)) : null;

/** A moment as a match's log has it: milliseconds since the start, and never before the latest entry. */
export const timeIn = ({ startedAt, updatedAt }: StoredMatch, moment: Date): number =>
  Math.max(moment.getTime(), updatedAt.getTime()) - (startedAt ?? updatedAt).getTime();

export const momentOf = ({ startedAt, updatedAt }: StoredMatch, at: number): Date => after(startedAt ?? updatedAt, at);

// One statement, so that a move needs one round trip and sees one moment.
const SELECT_MATCH = Prisma.sql`
  SELECT m.id, m.game, m."engineVersion", m.status::text, m.recall::text, m."seatCount", m."hostId", m."inviteCode",
    m.seed, m.commitment, m.state, m.version, m.revision, m.turn, m."turnBeganAfter", m."createdAt", m."startedAt",
    m."updatedAt", m."aliveAt", m.departures, m."turnSeconds", m."deadlineAt", m."isReminded", m."isPublic",
    m."isRated", m."dailyOn", m."shareCode", m."rematchId", m."chatLength",
    coalesce((SELECT name FROM "User" WHERE id = m."hostId"), ${NAMELESS}) AS "hostName",
    (SELECT json_build_object('id', id, 'name', name, 'version', version, 'status', status, 'rules', rules)
     FROM "Ruleset" WHERE id = m."rulesetId") AS ruleset,
    (SELECT coalesce(json_agg(json_build_object(
       'joinedAtRevision', s."joinedAtRevision", 'userId', s."userId", 'name', u.name, 'salt', s.salt,
       'seenRevision', s."seenRevision", 'turnStartRevision', s."turnStartRevision", 'bot', s.bot,
       'isReady', s."isReady", 'chatRead', s."chatRead", 'isGuest', coalesce(u."isGuest", false),
       'vacationUntil', u."vacationUntil"
     ) ORDER BY s.number, s."joinedAtRevision"), '[]')
     FROM "Seat" s LEFT JOIN "User" u ON u.id = s."userId" WHERE s."matchId" = m.id) AS seats,
    (SELECT coalesce(json_agg(json_build_object(
       'id', i.id, 'userId', i."userId", 'name', u.name, 'email', i.email, 'declined', i.declined
     ) ORDER BY i."createdAt", i.id), '[]')
     FROM "Invitation" i LEFT JOIN "User" u ON u.id = i."userId"
     WHERE m.status = 'open' AND i."matchId" = m.id) AS invitations
  FROM "Match" m`;

export function readRow({ engineVersion, ...row }: Row): StoredMatch {
  const game = findGame(row.game);
  if (game?.engineVersion !== engineVersion) {
    throw new Error(`Match ${row.id} needs version ${engineVersion} of the ${row.game} engine.`);
  }
  // Inside JSON, a time is text.
  const seats = row.seats.map((seat, number) => ({
    ...seat,
    number,
    vacationUntil: seat.vacationUntil && new Date(seat.vacationUntil),
  }));
  return { ...row, game, seats };
}

export async function findMatch(db: Db, id: string): Promise<StoredMatch | null> {
  const [row] = await db.$queryRaw<Row[]>`${SELECT_MATCH} WHERE m.id = ${id}`;
  return row ? readRow(row) : null;
}

/** In the order of `ids`. */
export async function selectMatches(db: Db, ids: readonly string[]): Promise<Row[]> {
  const rows = await db.$queryRaw<Row[]>`${SELECT_MATCH} WHERE m.id = ANY(${ids}::text[])`;
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
