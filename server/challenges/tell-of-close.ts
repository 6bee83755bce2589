import { noticeJob } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { Challenge } from "@/server/platform/db/generated/client";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { listStandings } from "./standings";

/** Everybody in the standings hears their place. A daily says nothing, since that would be a message every midnight. */
export async function tellOfClose(site: Site, tx: Db, { challenge }: { challenge: Challenge }): Promise<void> {
  if (challenge.dailyOn) return;
  const standings = await listStandings(tx, challenge.id);
  const players = standings.length;
  const jobs = standings.flatMap(({ matchId, userId, rank }) =>
    userId ? [noticeJob({ type: "challengeClosed", matchId, userId, rank, players }, site.now())] : [],
  );
  await enqueue(site, tx, jobs);
}
