import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { canonicalJson } from "@/games/input/json-file";
import { labVersion } from "@/games/lab";
import { settingFields } from "@/games/rulesets/setting-fields";
import type { Translator } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import type { LabRun, Prisma, Ruleset } from "@/server/platform/db/generated/client";
import { type Reader, SITE_SCOPE, visibleTo } from "@/server/rulesets/access";
import { requireGame } from "@/server/rulesets/require-game";
import type { RunSummary } from "./schemas";
import { type LabTask, labTask } from "./task";
import { versionName } from "./version-name";

export type RunRow = Omit<LabRun, "result">;

export interface ReadRun {
  readonly summary: RunSummary;
  readonly game: Game;
  /** Of the run's own rules, and of those that it was compared with. */
  readonly name: string;
  readonly otherName: string;
  /** Undefined if there was none, or the owner may no longer see it. */
  readonly compared: Ruleset | undefined;
}

/** The versions that the runs name and their owner can still see, and the newest version in the line of each run. */
async function loadVersions(db: Db, owner: Reader, ids: string[], variantIds: string[]): Promise<Ruleset[]> {
  const visible = owner.isAdmin ? {} : { OR: [{ scope: SITE_SCOPE }, { variant: visibleTo(owner) }] };
  const named = await db.ruleset.findMany({ where: { id: { in: ids }, ...visible } });
  const lines: Prisma.RulesetWhereInput[] = [
    ...[...variantIds, ...named.flatMap(({ variantId }) => variantId ?? [])].map((variantId) => ({ variantId })),
    ...named.filter(({ scope }) => scope === SITE_SCOPE).map(({ scope, game, name }) => ({ scope, game, name })),
  ];
  const newest = await db.ruleset.groupBy({
    by: ["scope", "game", "name"],
    where: { OR: lines },
    _max: { version: true },
  });
  const keys = newest.map(({ _max, ...line }) => ({ ...line, version: _max.version ?? 0 }));
  return [...named, ...(await db.ruleset.findMany({ where: { OR: keys } }))].sort((a, b) => b.version - a.version);
}

/** A version that was saved after the run, or after the run's own, and whose rules are not the run's. */
function hasNewerVersion(game: Game, row: RunRow, rules: unknown, versions: readonly Ruleset[]): boolean {
  const own = versions.find(({ id }) => id === row.rulesetId);
  const variantId = own ? own.variantId : row.variantId;
  const newest = versions.find((other) =>
    variantId
      ? other.variantId === variantId
      : other.scope === own?.scope && other.game === own.game && other.name === own.name,
  );
  if (!newest || (own ? newest.version <= own.version : newest.createdAt < row.createdAt)) return false;
  return canonicalJson(readRules(game, newest.rules)) !== canonicalJson(rules);
}

function titleOf(t: Translator, game: Game, task: LabTask, name: string, other: string): string {
  if (task.type === "simulate" && task.currentId) return t("lab:title.compare", { name, other });
  if (task.type !== "sweep") return t(`lab:title.${task.type}`, { name });
  const field = settingFields(game).find(({ key }) => key === task.setting?.key);
  return t("lab:title.sweep", { name, setting: field?.label ?? t("lab:players") });
}

/** For runs of one owner. It takes three queries, however many they are. */
export async function readRuns(db: Db, t: Translator, owner: Reader, rows: readonly RunRow[]): Promise<ReadRun[]> {
  const runs = rows.map((row) => {
    const task = labTask.parse(row.task);
    return { row, task, comparedId: task.type === "simulate" ? task.currentId : undefined };
  });
  const ids = runs.flatMap(({ row, comparedId }) => [row.rulesetId ?? [], comparedId ?? []].flat());
  const versions = await loadVersions(db, owner, ids, [...new Set(rows.flatMap(({ variantId }) => variantId ?? []))]);
  const find = (id: string | null | undefined): Ruleset | undefined => versions.find((version) => version.id === id);
  const nameOf = (version: Ruleset | undefined): string => (version ? versionName(t, version) : t("lab:name.gone"));

  return runs.map(({ row, task, comparedId }) => {
    const game = requireGame(task.game);
    const rules = readRules(game, task.rules);
    const name = row.rulesetId ? nameOf(find(row.rulesetId)) : t("lab:name.draft");
    const compared = find(comparedId);
    const summary: RunSummary = {
      id: row.id,
      game: game.id,
      type: task.type,
      title: titleOf(t, game, task, name, nameOf(compared)),
      seats: task.type === "propose" || (task.type === "sweep" && !task.setting) ? null : task.seats,
      games: task.type === "propose" ? null : task.games,
      strength: task.strength,
      rules,
      status: row.status === "running" && row.jobId === null ? "waiting" : row.status,
      stale: [
        ...(row.status === "done" && row.labVersion !== labVersion(game) ? (["bots"] as const) : []),
        ...(hasNewerVersion(game, row, rules, versions) ? (["version"] as const) : []),
      ],
      isShared: row.isShared,
      createdAt: row.createdAt.toISOString(),
    };
    return { summary, game, name, otherName: nameOf(compared), compared };
  });
}
