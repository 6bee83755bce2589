import { z } from "zod";
import { translateReport } from "@/games/lab";
import { message, type Text } from "@/messages/message";
import { type Translator, translateText } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import { LabStatus } from "@/server/platform/db/generated/enums";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { requireRuleset } from "@/server/rulesets/list-rulesets";
import { parseRules } from "@/server/rulesets/parse";
import { requireGame } from "@/server/rulesets/require-game";
import { labKind } from "./run-lab";
import type { LabResult, LabTask } from "./task";

const MOST_AT_ONCE = 2;

export const labRun = z.object({
  id: z.string(),
  status: z.enum(LabStatus),
  progress: z.number(),
  result: z.custom<LabResult | null>(),
});
export type LabRun = z.infer<typeof labRun>;

export async function startLabRun(site: Site, asked: LabTask): Promise<{ id: string }> {
  const game = requireGame(asked.game);
  const task = { ...asked, game: game.id, rules: parseRules(game, asked.rules) };
  if (task.type === "simulate" && task.currentId && (await requireRuleset(site.db, task.currentId)).game !== game.id) {
    throw new Refusal("BAD_REQUEST", message("lab:error.otherGame"), "currentId is a ruleset of another game.");
  }
  const job = makeJob(labKind, {}, site.now());
  await transact(site, async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('lab'))`;
    if ((await tx.labRun.count({ where: { status: "running" } })) >= MOST_AT_ONCE) {
      throw new Refusal("TOO_MANY_REQUESTS", message("lab:error.busy", { count: MOST_AT_ONCE }));
    }
    await tx.labRun.create({ data: { id: job.id, task: asJson(task), status: "running", createdAt: site.now() } });
    await enqueue(site, tx, [job]);
  });
  return { id: job.id };
}

function translateResult(t: Translator, result: LabResult<Text>): LabResult {
  if (result.type === "propose") return result;
  if (result.type === "error") return { type: "error", message: translateText(t, result.message) };
  const { draft, current, real } = result;
  return {
    type: "simulate",
    draft: translateReport(t, draft),
    current: current && translateReport(t, current),
    real: real && translateReport(t, real),
  };
}

export async function getLabRun(db: Db, t: Translator, id: string): Promise<LabRun> {
  const run = await db.labRun.findUnique({ where: { id } });
  if (!run) throw new Refusal("NOT_FOUND", message("lab:error.notFound"));
  const result = run.result as LabResult<Text> | null;
  return { ...run, result: result && translateResult(t, result) };
}

export async function cancelLabRun(db: Db, id: string): Promise<void> {
  await db.labRun.updateMany({ where: { id, status: "running" }, data: { status: "cancelled" } });
}
