import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { changeMatches } from "../store/change-match";

/**
 * A suspended user cannot play, so no match may start with them: those that they host are cancelled, and the seats
 * that they have taken or that are held for them are freed. Running matches go on, under their deadlines.
 */
export async function leaveLobbies(site: Site, tx: Db, { userId }: { userId: string }): Promise<void> {
  const seats = await tx.seat.findMany({ where: { userId, status: "open" }, select: { matchId: true } });
  const invitations = await tx.invitation.findMany({ where: { userId, declined: false }, select: { matchId: true } });
  const ids = new Set([...seats, ...invitations].map(({ matchId }) => matchId));
  await changeMatches(site, tx, [...ids], async (_tx, match) => {
    if (match.status !== "open") return null;
    if (match.hostId === userId) return { cancel: { cause: "admin" } };
    await tx.invitation.deleteMany({ where: { matchId: match.id, userId } });
    return { removeSeat: match.seats.find((seat) => seat.userId === userId)?.joinedAtRevision };
  });
}
