import { DEFAULT_STRENGTH, labVersion, type SimulationReport } from "@/games/lab";
import type { Text } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { requireGame } from "@/server/rulesets/require-game";
import { findVersion } from "../variants/access";
import { hashRules } from "./hash-rules";
import { type LabResult, labTask } from "./task";

/**
 * The newest simulation that a variant's owner has made of a version's rules, saved or not, with today's engine and bots.
 * One with the default bots comes before any other. It checks no rights.
 */
export async function findSimulatedReport(
  db: Db,
  rulesetId: string,
  seats?: number,
): Promise<SimulationReport<Text> | null> {
  const version = await findVersion(db, rulesetId);
  if (!version) return null;
  const game = requireGame(version.game);
  const runs = await db.labRun.findMany({
    where: {
      ownerId: version.variant.ownerId,
      rulesHash: hashRules(game, version.rules),
      labVersion: labVersion(game),
      status: "done",
    },
    select: { id: true, task: true },
    orderBy: { createdAt: "desc" },
  });
  const fitting = runs
    .map(({ id, task }) => ({ id, task: labTask.parse(task) }))
    .filter(({ task }) => task.type === "simulate" && task.seats === (seats ?? task.seats));
  const chosen = fitting.find(({ task }) => task.strength === DEFAULT_STRENGTH) ?? fitting[0];
  const run = chosen && (await db.labRun.findUnique({ where: { id: chosen.id }, select: { result: true } }));
  const result = run?.result as LabResult<Text> | undefined;
  return result?.type === "simulate" ? result.draft : null;
}
