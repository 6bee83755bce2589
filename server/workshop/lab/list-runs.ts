import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Prisma } from "@/server/platform/db/generated/client";
import { requireGame } from "@/server/rulesets/require-game";
import { hashRules } from "./hash-rules";
import { readRuns } from "./read-runs";
import type { RunSummary } from "./schemas";

export interface RunFilter {
  /** The runs of one variant. */
  readonly variantId?: string;
  /** Without `variantId`: this game's runs that belong to no variant. */
  readonly game?: string;
}

async function whereOf(db: Db, { variantId, game }: RunFilter): Promise<Prisma.LabRunWhereInput> {
  if (!variantId) return game ? { variantId: null, task: { path: ["game"], equals: requireGame(game).id } } : {};
  // Its first rules may have been tried before there was a variant to list them under.
  const first = await db.ruleset.findFirst({ where: { variantId }, orderBy: { version: "asc" } });
  const before = first ? [{ variantId: null, rulesHash: hashRules(requireGame(first.game), first.rules) }] : [];
  return { OR: [{ variantId }, ...before] };
}

/** The caller's own, the newest first. The quota keeps them few. */
export async function listRuns(db: Db, t: Translator, caller: Caller, filter: RunFilter): Promise<RunSummary[]> {
  const rows = await db.labRun.findMany({
    where: { ownerId: caller.id, ...(await whereOf(db, filter)) },
    omit: { result: true },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
  });
  return (await readRuns(db, t, caller, rows)).map(({ summary }) => summary);
}
