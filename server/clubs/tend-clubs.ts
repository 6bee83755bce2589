import { transact } from "@/server/platform/db/transaction";
import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { lockClub } from "./access";
import { canOrganise, keepOrganiser } from "./members";
import { wakeSeasons } from "./seasons/season-job";

/** Catches what no event reports: a guest who has gone, and a match that has broken. */
export async function tendClubs(site: Site): Promise<void> {
  const { db } = site;
  const where = { members: { none: { isOrganiser: true, ...canOrganise(site) } } };
  for (const { id } of await db.club.findMany({ where, select: { id: true } })) {
    await transact(site, async (tx) => {
      await lockClub(tx, id);
      await keepOrganiser(site, tx, id);
    });
  }
  await deleteInBatches((limit) => db.clubTable.deleteMany({ where: { match: { status: { not: "open" } } }, limit }));
  const running = await db.season.findMany({ where: { status: "playing" }, select: { id: true } });
  await wakeSeasons(
    site,
    db,
    running.map(({ id }) => id),
  );
}
