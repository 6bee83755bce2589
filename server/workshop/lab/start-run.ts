import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { requireReadableRuleset } from "@/server/rulesets/list-rulesets";
import { parseRules } from "@/server/rulesets/parse";
import { requireGame } from "@/server/rulesets/require-game";
import { requireOwnVariant, requireWorkshop } from "../variants/access";
import { checkTask } from "./check-task";
import { hashRules } from "./hash-rules";
import { lockQueue } from "./queue";
import { LAB_QUOTAS } from "./quotas";
import { labKind } from "./run-lab";
import type { LabRequest, LabTask } from "./task";

interface NewRun {
  readonly task: LabTask;
  readonly rulesetId?: string;
  readonly variantId?: string;
}

const otherGame = (field: string): Refusal =>
  new Refusal("BAD_REQUEST", message("lab:error.otherGame"), `${field} is of another game.`);

async function readVersion(db: Db, caller: Caller, game: Game, field: string, id?: string): Promise<Ruleset | null> {
  const row = id === undefined ? null : await requireReadableRuleset(db, caller, id);
  if (row && row.game !== game.id) throw otherGame(field);
  return row;
}

/** Refuses when too many runs are unfinished. Deletes those over the quota: first any without a result, then the oldest. */
async function makeRoom(tx: Db, ownerId: string): Promise<void> {
  const own = await tx.labRun.findMany({
    where: { ownerId },
    select: { id: true, status: true, isShared: true },
    orderBy: { createdAt: "asc" },
  });
  if (own.filter(({ status }) => status === "running").length >= LAB_QUOTAS.unfinished) {
    throw new Refusal("TOO_MANY_REQUESTS", message("lab:error.busy", { count: LAB_QUOTAS.unfinished }));
  }
  if ((await tx.labRun.count({ where: { status: "running" } })) >= LAB_QUOTAS.unfinishedOnSite) {
    throw new Refusal("TOO_MANY_REQUESTS", message("lab:error.full"));
  }
  const dropped = own
    .filter(({ status, isShared }) => status !== "running" && !isShared)
    .sort((a, b) => Number(a.status === "done") - Number(b.status === "done"))
    .slice(0, Math.max(0, own.length + 1 - LAB_QUOTAS.kept));
  if (dropped.length > 0) await tx.labRun.deleteMany({ where: { id: { in: dropped.map(({ id }) => id) } } });
}

async function queueRun(site: Site, ownerId: string, game: Game, { task, ...about }: NewRun): Promise<{ id: string }> {
  const job = makeJob(labKind, {}, site.now());
  const run = { id: job.id, ownerId, ...about, task: asJson(task), rulesHash: hashRules(game, task.rules) };
  await transact(site, async (tx) => {
    await lockQueue(tx);
    await makeRoom(tx, ownerId);
    await tx.labRun.create({ data: { ...run, status: "running", createdAt: site.now() } });
    await enqueue(site, tx, [job]);
  });
  return { id: job.id };
}

const comparedId = (task: LabTask): string | undefined => (task.type === "simulate" ? task.currentId : undefined);

export async function startRun(site: Site, caller: Caller, request: LabRequest): Promise<{ id: string }> {
  const { db } = site;
  await requireWorkshop(db, caller);
  const game = requireGame(request.task.game);
  const version = await readVersion(db, caller, game, "rulesetId", request.rulesetId);
  const rules = version ? readRules(game, version.rules) : parseRules(game, request.task.rules);
  const task = { ...request.task, game: game.id, rules };
  checkTask(game, task, await readVersion(db, caller, game, "currentId", comparedId(task)));
  const variant = request.variantId
    ? await requireOwnVariant(db, caller, request.variantId)
    : await db.variant.findFirst({ where: { id: version?.variantId ?? "", ownerId: caller.id } });
  if (variant && variant.game !== game.id) throw otherGame("variantId");
  return withinLimits(site.limits, [["labRunsByUser", caller.id]], () =>
    queueRun(site, caller.id, game, { task, rulesetId: version?.id, variantId: variant?.id }),
  );
}

/** For `admin.startLab`, whose callers expect a task that cannot be done to be taken, and then to fail. */
export async function startAdminRun(site: Site, admin: Caller, asked: LabTask): Promise<{ id: string }> {
  const game = requireGame(asked.game);
  const task = { ...asked, game: game.id, rules: parseRules(game, asked.rules) };
  await readVersion(site.db, admin, game, "currentId", comparedId(task));
  return queueRun(site, admin.id, game, { task });
}
