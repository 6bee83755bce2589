import type { Caller } from "@/server/accounts/authenticate";
import { csvLine } from "@/server/history/downloads";
import type { Site } from "@/server/platform/site";

const BATCH = 200;
const COLUMNS = ["Changed (UTC)", "Game", "Variant", "Version", "Fun", "Clarity", "Length", "Comment", "Link"];

/** All the feedback that the caller has given. */
export async function* feedbackAsCsv(site: Site, caller: Caller): AsyncGenerator<string> {
  yield `\ufeff${csvLine(COLUMNS)}`;
  for (let skip = 0; ; skip += BATCH) {
    const rows = await site.db.feedback.findMany({
      where: { userId: caller.id },
      include: { ruleset: { select: { game: true, name: true, version: true } } },
      orderBy: [{ updatedAt: "asc" }, { id: "asc" }],
      skip,
      take: BATCH,
    });
    for (const { updatedAt, ruleset, fun, clarity, length, comment, matchId } of rows) {
      const changed = updatedAt.toISOString().slice(0, 19).replace("T", " ");
      const link = `${site.url}/m/${matchId}`;
      yield csvLine([changed, ruleset.game, ruleset.name, ruleset.version, fun, clarity, length, comment, link]);
    }
    if (rows.length < BATCH) return;
  }
}
