import { z } from "zod";
import type { Db } from "./db/database";
import type { Site } from "./site";

const PAGE = 50;

export const auditPage = z.object({
  items: z.array(z.object({ id: z.int(), at: z.string(), actor: z.string(), text: z.string() })),
  nextCursor: z.int().nullable(),
});
export type AuditPage = z.infer<typeof auditPage>;

/** Call it in the transaction of the change itself. `topic` is a game's id for its rulesets. */
export async function audit(site: Site, tx: Db, actor: { name: string }, text: string, topic = "site"): Promise<void> {
  await tx.auditEntry.create({ data: { at: site.now(), actor: actor.name, topic, text } });
}

export async function listAudit(
  db: Db,
  { topic, cursor }: { topic?: string; cursor?: number | null },
): Promise<AuditPage> {
  const rows = await db.auditEntry.findMany({
    where: { topic, id: { lt: cursor ?? undefined } },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  const items = rows.slice(0, PAGE).map((row) => ({ ...row, at: row.at.toISOString() }));
  return { items, nextCursor: rows.length > PAGE ? (items.at(-1)?.id ?? null) : null };
}
