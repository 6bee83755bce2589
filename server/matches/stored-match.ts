import { findGame } from "@/games";
import type { Game, Seat } from "@/games/game";
import type { Departure, Play } from "@/games/play";
import type { Db } from "../db/database";
import { type MatchStatus, Prisma, type Recall } from "../db/generated/client";
import { after } from "../time";

export interface StoredSeat {
  /** Until the start, the place in the order of joining. */
  readonly number: Seat;
  readonly joinedAtRevision: number;
  readonly userId: string | null;
  readonly name: string | null;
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
  readonly ruleset: { readonly id: string; readonly name: string; readonly version: number; readonly rules: unknown };
  /** In seat order. */
  readonly seats: readonly StoredSeat[];
  readonly invitations: readonly StoredInvitation[];
}

interface Row extends Omit<StoredMatch, "game"> {
  readonly game: string;
  readonly engineVersion: number;
}

const NAMELESS = "A former player";

export const nameOf = (seat: StoredSeat): string => seat.name ?? NAMELESS;

export const saltsOf = (match: StoredMatch): string[] =>
  match.seats.toSorted((a, b) => a.joinedAtRevision - b.joinedAtRevision).map((seat) => seat.salt);

export const playOf = ({ state, departures, seats }: StoredMatch): Play => ({
  state,
  departures,
  people: seats.map(({ number }) => number),
});

/** A moment as a match's log has it: milliseconds since the start, and never before the latest entry. */
export const timeIn = ({ startedAt, updatedAt }: StoredMatch, moment: Date): number =>
  Math.max(moment.getTime(), updatedAt.getTime()) - (startedAt ?? updatedAt).getTime();

export const momentOf = ({ startedAt, updatedAt }: StoredMatch, at: number): Date => after(startedAt ?? updatedAt, at);

// One statement, so that a move needs one round trip and sees one moment.
const SELECT_MATCH = Prisma.sql`
  SELECT m.id, m.game, m."engineVersion", m.status::text, m.recall::text, m."seatCount", m."hostId", m."inviteCode",
    m.seed, m.commitment, m.state, m.version, m.revision, m.turn, m."turnBeganAfter", m."createdAt", m."startedAt",
    m."updatedAt", m."aliveAt", m.departures,
    coalesce((SELECT name FROM "User" WHERE id = m."hostId"), ${NAMELESS}) AS "hostName",
    (SELECT json_build_object('id', id, 'name', name, 'version', version, 'rules', rules)
     FROM "Ruleset" WHERE id = m."rulesetId") AS ruleset,
    (SELECT coalesce(json_agg(json_build_object(
       'joinedAtRevision', s."joinedAtRevision", 'userId', s."userId", 'name', u.name, 'salt', s.salt,
       'seenRevision', s."seenRevision", 'turnStartRevision', s."turnStartRevision"
     ) ORDER BY s.number, s."joinedAtRevision"), '[]')
     FROM "Seat" s LEFT JOIN "User" u ON u.id = s."userId" WHERE s."matchId" = m.id) AS seats,
    (SELECT coalesce(json_agg(json_build_object(
       'id', i.id, 'userId', i."userId", 'name', u.name, 'email', i.email, 'declined', i.declined
     ) ORDER BY i."createdAt", i.id), '[]')
     FROM "Invitation" i LEFT JOIN "User" u ON u.id = i."userId"
     WHERE m.status = 'open' AND i."matchId" = m.id) AS invitations
  FROM "Match" m`;

function readRow({ engineVersion, ...row }: Row): StoredMatch {
  const game = findGame(row.game);
  if (game?.engineVersion !== engineVersion) {
    throw new Error(`Match ${row.id} needs version ${engineVersion} of the ${row.game} engine.`);
  }
  return { ...row, game, seats: row.seats.map((seat, number) => ({ ...seat, number })) };
}

export async function findMatch(db: Db, id: string): Promise<StoredMatch | null> {
  const [row] = await db.$queryRaw<Row[]>`${SELECT_MATCH} WHERE m.id = ${id}`;
  return row ? readRow(row) : null;
}

/** In the order of `ids`. */
export async function findMatches(db: Db, ids: readonly string[]): Promise<StoredMatch[]> {
  const rows = await db.$queryRaw<Row[]>`${SELECT_MATCH} WHERE m.id = ANY(${ids}::text[])`;
  return rows.map(readRow).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
