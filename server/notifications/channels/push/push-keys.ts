import { generateVAPIDKeys } from "web-push";
import type { Db } from "@/server/platform/db/database";
import type { PushKeys } from "@/server/platform/db/generated/client";

/** Whichever instance is first makes them. They are in backups, since every subscription depends on them. */
export async function getPushKeys(db: Db): Promise<PushKeys> {
  const known = await db.pushKeys.findUnique({ where: { id: 1 } });
  if (known) return known;
  await db.pushKeys.createMany({ data: { id: 1, ...generateVAPIDKeys() }, skipDuplicates: true });
  return db.pushKeys.findUniqueOrThrow({ where: { id: 1 } });
}
