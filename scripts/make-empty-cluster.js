// Writes the files of a new embedded database to the archive that is named. See server/platform/db/new-cluster.ts.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { create } from "tar";

const [file = ""] = process.argv.slice(2);
const folder = mkdtempSync(path.join(tmpdir(), "afterimage-cluster-"));
try {
  await (await PGlite.create(folder)).close();
  mkdirSync(path.dirname(file), { recursive: true });
  await create({ file, cwd: folder, gzip: true, portable: true }, ["."]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
