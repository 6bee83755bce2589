import { z } from "zod";
import type { Message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Db } from "./db/database";
import { asJson } from "./db/json";
import type { Site } from "./site";

const PAGE = 50;

export const auditPage = z.object({
  items: z.array(
    z.object({
      id: z.int(),
      at: z.string(),
      actor: z.string(),
      text: z.string(),
      /** Null in an entry that was stored as a sentence. */
      key: z.string().nullable(),
      params: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
  nextCursor: z.int().nullable(),
});
export type AuditPage = z.infer<typeof auditPage>;

const storedMessage = z.object({ key: z.string(), params: z.record(z.string(), z.unknown()).optional() }).nullable();

/**
 * Call it in the transaction of the change itself. `actor` is null for the command line, and `topic` is a game's id
 * for its rulesets. The key is stored, so it must stay in the catalogue, with the same parameters.
 */
export async function audit(
  site: Site,
  tx: Db,
  actor: { readonly name: string } | null,
  what: Message,
  topic = "site",
): Promise<void> {
  await tx.auditEntry.create({ data: { at: site.now(), actor: actor?.name, topic, message: asJson(what) } });
}

export async function listAudit(
  db: Db,
  t: Translator,
  { topic, cursor }: { topic?: string; cursor?: number | null },
): Promise<AuditPage> {
  const rows = await db.auditEntry.findMany({
    where: { topic, id: { lt: cursor ?? undefined } },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  const items = rows.slice(0, PAGE).map((row) => {
    const stored = storedMessage.parse(row.message);
    return {
      id: row.id,
      at: row.at.toISOString(),
      actor: row.actor ?? t("audit:commandLine"),
      text: stored ? t(stored as Message) : (row.text ?? ""),
      key: stored?.key ?? null,
      params: stored?.params,
    };
  });
  return { items, nextCursor: rows.length > PAGE ? (items.at(-1)?.id ?? null) : null };
}
