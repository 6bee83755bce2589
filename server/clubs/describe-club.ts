import { z } from "zod";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { describeSharedChannel, sharedChannel } from "@/server/notifications/shared-channels";
import type { Db } from "@/server/platform/db/database";
import { SeasonFormat } from "@/server/platform/db/generated/enums";
import { requireMember } from "./access";
import { audienceOf } from "./channel";
import { clubTable, listClubTables } from "./tables";

const LATEST_SEASONS = 50;

export const clubList = z.array(
  z.object({ id: z.string(), name: z.string(), members: z.int(), isPlaying: z.boolean() }),
);

export type ClubSummary = z.infer<typeof clubList>[number];

export async function listClubs(db: Db, caller: Caller): Promise<ClubSummary[]> {
  const clubs = await db.club.findMany({
    where: { members: { some: { userId: caller.id } } },
    select: { id: true, name: true, _count: { select: { members: true, seasons: { where: { status: "playing" } } } } },
    orderBy: { name: "asc" },
  });
  return clubs.map(({ id, name, _count }) => ({ id, name, members: _count.members, isPlaying: _count.seasons > 0 }));
}

export const clubView = z.object({
  id: z.string(),
  name: z.string(),
  /** Any member may pass the link on. */
  inviteCode: z.string(),
  isOrganiser: z.boolean(),
  members: z.array(
    z.object({
      userId: z.string(),
      name: z.string(),
      isYou: z.boolean(),
      isOrganiser: z.boolean(),
      isHelped: z.boolean(),
      joinedAt: z.string(),
      /** The caller's own results against this member, in all their finished matches. */
      record: z.object({ won: z.int(), shared: z.int(), lost: z.int() }),
    }),
  ),
  tables: z.array(clubTable),
  channel: sharedChannel.nullable(),
  /** Those that are open or running, the oldest first. */
  seasonIds: z.array(z.string()),
  pastSeasons: z.array(
    z.object({
      id: z.string(),
      number: z.int(),
      game: z.string(),
      format: z.enum(SeasonFormat),
      winners: z.array(z.string()),
    }),
  ),
});
export type ClubView = z.infer<typeof clubView>;

async function listMembers(db: Db, clubId: string, caller: Caller): Promise<ClubView["members"]> {
  const members = await db.clubMember.findMany({
    where: { clubId },
    include: { user: { select: { name: true } } },
    orderBy: [{ isOrganiser: "desc" }, { user: { name: "asc" } }, { joinedAt: "asc" }],
  });
  const results = await db.encounter.groupBy({
    by: ["opponentId", "against"],
    where: { userId: caller.id, opponentId: { in: members.map(({ userId }) => userId) } },
    _count: true,
  });
  return members.map(({ userId, user, isOrganiser, isHelped, joinedAt }) => {
    const record = { won: 0, shared: 0, lost: 0 };
    for (const { opponentId, against, _count } of results) if (opponentId === userId) record[against] = _count;
    return {
      userId,
      name: user.name,
      isYou: userId === caller.id,
      isOrganiser,
      isHelped,
      joinedAt: joinedAt.toISOString(),
      record,
    };
  });
}

async function listPastSeasons(db: Db, t: Translator, clubId: string): Promise<ClubView["pastSeasons"]> {
  const seasons = await db.season.findMany({
    where: { clubId, status: "finished" },
    include: { entrants: { where: { isWinner: true }, select: { user: { select: { name: true } } } } },
    orderBy: { number: "desc" },
    take: LATEST_SEASONS,
  });
  return seasons.map(({ id, number, game, format, entrants }) => {
    const winners = entrants.map(({ user }) => user?.name ?? t("people:formerPlayer"));
    return { id, number, game, format, winners };
  });
}

export async function describeClub(db: Db, t: Translator, caller: Caller, id: string): Promise<ClubView> {
  const { isOrganiser } = await requireMember(db, id, caller);
  const { name, inviteCode, seasons } = await db.club.findUniqueOrThrow({
    where: { id },
    include: { seasons: { where: { status: { not: "finished" } }, select: { id: true }, orderBy: { number: "asc" } } },
  });
  return {
    id,
    name,
    inviteCode,
    isOrganiser,
    members: await listMembers(db, id, caller),
    tables: await listClubTables(db, id, caller),
    channel: await describeSharedChannel(db, audienceOf(id)),
    seasonIds: seasons.map((season) => season.id),
    pastSeasons: await listPastSeasons(db, t, id),
  };
}
