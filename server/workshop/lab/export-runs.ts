import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";

const select = { id: true, variantId: true, rulesetId: true, task: true, status: true, result: true, createdAt: true };

/** All the caller's runs as they are stored, read one at a time. */
export async function* labRunsAsJson({ db }: Site, caller: Caller): AsyncGenerator<string> {
  const runs = await db.labRun.findMany({
    where: { ownerId: caller.id },
    select: { id: true },
    orderBy: { createdAt: "asc" },
  });
  let separator = "";
  yield "[";
  for (const where of runs) {
    const run = await db.labRun.findUnique({ where, select });
    if (!run) continue;
    yield `${separator}\n${JSON.stringify(run)}`;
    separator = ",";
  }
  yield "\n]\n";
}
