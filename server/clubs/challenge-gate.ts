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
};
