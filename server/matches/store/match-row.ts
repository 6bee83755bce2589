import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { DEPARTURES } from "@/games/engine/play";
import { Prisma } from "@/server/platform/db/generated/client";
import { CancelCause, MatchOrigin, MatchStatus, Recall, RulesetStatus } from "@/server/platform/db/generated/enums";
import { policySchema } from "./policy";

// One statement, so that a move needs one round trip and sees one moment.
export const SELECT_MATCH: Prisma.Sql = Prisma.sql`
  SELECT m.id, m.game, m."engineVersion", m.status::text, m.recall::text, m.origin::text, m.policy, m."seatCount",
    m."hostId", m."inviteCode", m.seed, m.commitment, m.state, m.version, m.revision, m.turn, m."turnBeganAfter",
    m."createdAt", m."startedAt", m."updatedAt", m."aliveAt", m.departures, m."turnSeconds", m."deadlineAt",
    m."isReminded", m."isPublic", m."isRated", m."dailyOn", m."shareCode", m."rematchId", m."chatLength",
    m."cancelCause"::text, m."lastEntryAt", m."stoppedMs", m."downtimeMs", m.holder,
    (SELECT "downtimeMs" FROM "SiteState" WHERE id = 1) AS "siteDowntimeMs",
    (SELECT name FROM "User" WHERE id = m."hostId") AS "hostName", m."hasChannel", m."seatLinkChanges",
    (SELECT json_build_object('id', id, 'name', name, 'version', version, 'status', status, 'rules', rules)
     FROM "Ruleset" WHERE id = m."rulesetId") AS ruleset,
    (SELECT coalesce(json_agg(json_build_object(
       'joinedAtRevision', s."joinedAtRevision", 'userId', s."userId", 'name', coalesce(s."localName", u.name),
       'salt', s.salt, 'hasOpenRecall', s."hasOpenRecall",
       'seenRevision', s."seenRevision", 'turnStartRevision', s."turnStartRevision", 'bot', s.bot,
       'isReady', s."isReady", 'chatRead', s."chatRead", 'isGuest', coalesce(u."isGuest", false),
       'vacationUntil', u."vacationUntil", 'clockWaitsUntil', s."clockWaitsUntil"
     ) ORDER BY s.number, s."joinedAtRevision"), '[]')
     FROM "Seat" s LEFT JOIN "User" u ON u.id = s."userId" WHERE s."matchId" = m.id) AS seats,
    (SELECT coalesce(json_agg(json_build_object(
       'id', i.id, 'userId', i."userId", 'name', u.name, 'email', i.email, 'declined', i.declined
     ) ORDER BY i."createdAt", i.id), '[]')
     FROM "Invitation" i LEFT JOIN "User" u ON u.id = i."userId"
     WHERE m.status IN ('open', 'cancelled') AND i."matchId" = m.id) AS invitations
  FROM "Match" m`;

const seatRow = z.object({
  /** Names the seat for good, whereas its number is drawn at the start. */
  joinedAtRevision: z.int(),
  userId: z.string().nullable(),
  name: z.string().nullable(),
  bot: z.enum(STRENGTHS).nullable(),
  isGuest: z.boolean(),
  /** Inside JSON, a time is text. */
  vacationUntil: z.coerce.date().nullable(),
  clockWaitsUntil: z.number().nullable(),
  isReady: z.boolean(),
  hasOpenRecall: z.boolean(),
  chatRead: z.int(),
  salt: z.string(),
  seenRevision: z.int(),
  turnStartRevision: z.int(),
});
export type SeatRow = Readonly<z.infer<typeof seatRow>>;

const invitationRow = z.object({
  id: z.string(),
  userId: z.string().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  declined: z.boolean(),
});
export type InvitationRow = Readonly<z.infer<typeof invitationRow>>;

/** prisma/schema.prisma says what the columns mean. */
export const matchRow = z.object({
  id: z.string(),
  game: z.string(),
  engineVersion: z.int(),
  origin: z.enum(MatchOrigin),
  policy: policySchema.readonly(),
  status: z.enum(MatchStatus),
  cancelCause: z.enum(CancelCause).nullable(),
  recall: z.enum(Recall),
  seatCount: z.int(),
  turnSeconds: z.int(),
  deadlineAt: z.date().nullable(),
  isReminded: z.boolean(),
  hasChannel: z.boolean(),
  isPublic: z.boolean(),
  isRated: z.boolean(),
  dailyOn: z.string().nullable(),
  shareCode: z.string().nullable(),
  rematchId: z.string().nullable(),
  chatLength: z.int(),
  seatLinkChanges: z.int(),
  hostId: z.string().nullable(),
  hostName: z.string().nullable(),
  inviteCode: z.string(),
  seed: z.string(),
  commitment: z.string(),
  state: z.unknown(),
  departures: z.array(z.object({ seat: z.int(), cause: z.enum(DEPARTURES) })).readonly(),
  version: z.int(),
  revision: z.int(),
  turn: z.int().nullable(),
  holder: z.int().nullable(),
  turnBeganAfter: z.int(),
  createdAt: z.date(),
  startedAt: z.date().nullable(),
  updatedAt: z.date(),
  aliveAt: z.date(),
  lastEntryAt: z.number(),
  stoppedMs: z.number(),
  downtimeMs: z.number(),
  siteDowntimeMs: z.number(),
  /** `rules` are as they were stored, which is how the API and the record give them. */
  ruleset: z.object({
    id: z.string(),
    name: z.string(),
    version: z.int(),
    status: z.enum(RulesetStatus),
    rules: z.unknown(),
  }),
  seats: z.array(seatRow),
  invitations: z.array(invitationRow).readonly(),
});
export type MatchRow = Readonly<z.infer<typeof matchRow>>;
