import { existsSync, rmSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { withDump } from "@/server/operations";
import type { Config } from "@/server/platform/config";
import { codeOf, messageOf, SetupError } from "@/server/platform/errors";
import { syncPath } from "@/server/platform/sync-to-disk";
import { nameDraft, removeAbandonedDrafts } from "./drafts";

/** Written aside and renamed, so that `file` is always a whole backup: this one, or the one that was there. */
export async function writeBackup(config: Config, file: string): Promise<void> {
  if (!config.databaseUrl && !existsSync(path.join(config.dataDir, "postgres"))) {
    throw new SetupError(`There is no database in ${config.dataDir}; set DATA_DIR or DATABASE_URL as the site has it.`);
  }
  // First, since they may be what has filled the disk. One that cannot be removed must not stop the backup.
  await removeAbandonedDrafts(path.dirname(file)).catch(() => {});
  const draft = nameDraft(file);
  const removeDraft = (): void => rmSync(draft, { force: true });
  const handle = await open(draft, "wx", 0o600).catch((error: unknown) => {
    throw new SetupError(`Cannot write ${file} (${codeOf(error)}).`);
  });
  process.once("exit", removeDraft);
  try {
    await withDump(config, (text) => writeFile(handle, text));
    await handle.sync();
    await handle.close();
    await rename(draft, file);
    syncPath(path.dirname(file));
  } catch (error) {
    await handle.close();
    throw error instanceof SetupError ? error : new SetupError(`Cannot back up to ${file}: ${messageOf(error)}.`);
  } finally {
    process.off("exit", removeDraft);
    removeDraft();
  }
}
