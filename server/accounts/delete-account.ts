import { requireAnotherAdmin } from "../admin/manage-users";
import { Refusal } from "../errors";
import { cancelMatch, leaveMatch } from "../matches/manage-table";
import { resign } from "../matches/play-move";
import type { Site } from "../site";
import type { Caller } from "./authenticate";
import { confirmIdentity } from "./check-password";

async function leaveEveryTable(site: Site, caller: Caller): Promise<void> {
  const matches = await site.db.match.findMany({
    where: { brokenAt: null, seats: { some: { userId: caller.id, status: { in: ["open", "playing"] } } } },
    select: { id: true, status: true, hostId: true },
  });
  for (const { id, status, hostId } of matches) {
    const leave = status === "playing" ? resign : hostId === caller.id ? cancelMatch : leaveMatch;
    await leave(site, caller, id).catch((error: unknown) => {
      // They had left already, or the match has moved on; its deadline then deals with the empty seat.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** Other people's matches stay whole: the seat remains, with no name on it. */
export async function deleteAccount(site: Site, network: string, caller: Caller, password: string): Promise<void> {
  await confirmIdentity(site, network, caller, password);
  await site.db.$transaction((tx) => requireAnotherAdmin(tx, caller.id));
  await leaveEveryTable(site, caller);
  await site.db.$transaction(async (tx) => {
    await requireAnotherAdmin(tx, caller.id);
    await tx.job.deleteMany({ where: { userId: caller.id } });
    await tx.user.delete({ where: { id: caller.id } });
  });
}
