import { compareReports, type NamedReport, translateSweep } from "@/games/lab";
import type { Text } from "@/messages/message";
import { rulesetName } from "@/messages/ruleset-name";
import { type Translator, translateText } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import type { Prisma } from "@/server/platform/db/generated/client";
import type { Reader } from "@/server/rulesets/access";
import { listDifferences } from "@/server/rulesets/present-ruleset";
import { noSuchRun } from "./change-run";
import { listWaiting } from "./queue";
import { type ReadRun, readRuns } from "./read-runs";
import type { RunResult, RunView } from "./schemas";
import type { LabResult } from "./task";

/** A link stops working with the account's suspension, and with the takedown of the variant that it is about. */
const SHARED = {
  isShared: true,
  owner: { suspendedAt: null },
  OR: [{ variantId: null }, { variant: { takedownReason: null } }],
} satisfies Prisma.LabRunWhereInput;

function presentResult(t: Translator, run: ReadRun, result: LabResult<Text>): RunResult {
  switch (result.type) {
    case "simulate": {
      const named = [
        { name: run.name, report: result.draft },
        { name: run.otherName, report: result.current },
        { name: t("lab:name.real", { name: run.otherName }), report: result.real },
      ];
      const reports = named.flatMap(({ name, report }): NamedReport[] => (report ? [{ name, report }] : []));
      return { type: "simulate", sideBySide: compareReports(t, reports) };
    }
    case "sweep":
      return { type: "sweep", sweep: translateSweep(t, result.sweep) };
    case "search": {
      const proposals = result.search.proposals.map((proposal) => ({
        ...proposal,
        differences: listDifferences(t, run.game, run.summary.rules, proposal.rules),
      }));
      return { type: "search", search: { ...result.search, proposals } };
    }
    case "propose":
      return result;
    case "error":
      return { type: "error", message: translateText(t, result.message) };
  }
}

function listChanges(t: Translator, { game, summary, name, otherName, compared }: ReadRun): RunView["changes"] {
  const [classic] = game.rulesets;
  return {
    from: compared ? otherName : translateText(t, rulesetName(classic?.name ?? "")),
    to: name,
    differences: listDifferences(t, game, (compared ?? classic)?.rules, summary.rules),
  };
}

/** For its owner, or once it is shared for anybody who has its id. */
export async function describeRun(db: Db, t: Translator, reader: Reader | null, id: string): Promise<RunView> {
  const row = await db.labRun.findFirst({
    where: { id, OR: [SHARED, ...(reader ? [{ ownerId: reader.id }] : [])] },
    include: { owner: { select: { id: true, isAdmin: true } } },
  });
  const [run] = row?.owner ? await readRuns(db, t, row.owner, [row]) : [];
  if (!row || !run) throw noSuchRun();
  const isOwn = row.ownerId === reader?.id;
  const result = row.result as LabResult<Text> | null;
  return {
    ...run.summary,
    isOwn,
    variantId: isOwn ? row.variantId : null,
    changes: listChanges(t, run),
    place: run.summary.status === "waiting" ? Math.max(0, (await listWaiting(db)).indexOf(id)) + 1 : null,
    progress: row.progress,
    result: result && presentResult(t, run, result),
  };
}
