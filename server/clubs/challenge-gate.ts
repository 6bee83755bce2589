import { message } from "@/messages/message";
import type { ClubGate } from "@/server/challenges/club-gate";
import { Refusal } from "@/server/platform/errors";

/** A club's challenges are for its members, and a round of a season is for that season's entrants. */
export const challengeGate: ClubGate = {
  async listClubs(db, userId) {
    const clubs = await db.club.findMany({
      where: { members: { some: { userId } } },
      select: { id: true, name: true },
      orderBy: { name: "asc" },
    });
    return clubs.map((club) => ({ ...club, path: `/clubs/${club.id}` }));
  },
  async findObstacle(db, challenge, userId) {
    const entrants = { none: { userId, withdrawal: null } };
    const isBarred = (await db.seasonDeal.count({ where: { challengeCode: challenge.id, season: { entrants } } })) > 0;
    return isBarred ? new Refusal("FORBIDDEN", message("seasons:refusal.entrantsOnly")) : null;
  },
  async findRounds(db, codes) {
    const deals = await db.seasonDeal.findMany({
      where: { challengeCode: { in: codes } },
      include: { season: { select: { id: true, number: true, club: { select: { name: true } } } } },
    });
    return new Map(
      deals.map(({ challengeCode, round, season }) => [challengeCode, { ...season, club: season.club.name, round }]),
    );
  },
  async listOpenRounds(db, userId, now) {
    const deals = await db.seasonDeal.findMany({
      where: { closesAt: { gt: now }, season: { entrants: { some: { userId, withdrawal: null } } } },
      select: { challengeCode: true },
    });
    return deals.map(({ challengeCode }) => challengeCode);
  },
};
