import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { privateFolder } from "../data-folder";
import { packageRoot } from "../paths";
import { syncPath, syncTree } from "../sync-to-disk";

/** PGlite's initdb takes 800 MB, more than the whole site, so the build runs it once and ships what it made. */
const EMPTY_CLUSTER = path.join(packageRoot, "dist", "cluster", "empty.tar.gz");

async function writeEmptyCluster(folder: string): Promise<void> {
  // Before the first build, as in `npm run schema:check`, there is no archive.
  if (!existsSync(EMPTY_CLUSTER)) return (await PGlite.create(folder)).close();
  const { extract } = await import("tar");
  // Without `strict`, a full disk would be only a warning.
  await extract({ file: EMPTY_CLUSTER, cwd: folder, strict: true, preserveOwner: false });
}

/** Built aside and moved into place, so that an interrupted first start leaves no half-made database. */
export async function createCluster(dataDir: string, folder: string): Promise<void> {
  await rm(path.join(dataDir, "postgres.new"), { recursive: true, force: true });
  const draft = await privateFolder(dataDir, "postgres.new");
  await writeEmptyCluster(draft);
  syncTree(draft);
  await rename(draft, folder);
  syncPath(dataDir);
}
