import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { messageOf, SetupError } from "../errors";
import type { Logger } from "../log";
import { SECOND } from "../time";
import { DatabaseUnavailable } from "./failures";
import { createCluster } from "./new-cluster";
import { SyncedFiles } from "./synced-files";

/** The major version of the Postgres in PGlite, which opens no other's files. */
export const EMBEDDED_MAJOR = "19";
const RESTART_PAUSE = 5 * SECOND;

const SETTINGS = [
  // Emscripten ignores fdatasync, the default.
  "wal_sync_method=fsync",
  // The system caches the files too, and a small host has no memory for a large second copy.
  "shared_buffers=32MB",
  "min_wal_size=32MB",
  "max_wal_size=64MB",
  // Only the errors that stop Postgres are printed, each after its SQLSTATE.
  "log_min_messages=fatal",
  "log_line_prefix=%e ",
];
const STOPPING_ERROR = /^(\w{5}) (?:FATAL|PANIC): +(.*)/;

const startParams = [
  // -F would turn syncing off.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
];

/** One run of Postgres, from its start until it is closed or crashes. */
export interface Backend {
  readonly database: PGlite;
  /** Once this is set, `database` must be given nothing more. */
  crash(): DatabaseUnavailable | undefined;
}

export interface Cluster {
  /** After a crash, such as a failed write to its log, this starts Postgres again, which recovers from the files. */
  backend(): Promise<Backend>;
  close(): Promise<void>;
}

async function requireOwnMajor(folder: string): Promise<void> {
  // Without this file PGlite would make a new database on top of the old one.
  const major = (await readFile(path.join(folder, "PG_VERSION"), "utf8")).trim();
  if (major === EMBEDDED_MAJOR) return;
  throw new SetupError(
    `The database in ${folder} was made by Postgres ${major}, and this release has ${EMBEDDED_MAJOR}; run afterimage backup with the release that made it, then afterimage restore with this one and a new DATA_DIR.`,
  );
}

/** Gives the files back without running Postgres's shutdown, which would write from a broken state. */
async function abandon(files: SyncedFiles): Promise<void> {
  await files.closeFs().catch(() => {});
}

async function startBackend(folder: string, log?: Logger): Promise<Backend & { files: SyncedFiles }> {
  const files = new SyncedFiles(folder);
  let crash: DatabaseUnavailable | undefined;
  const onStderr = (line: string): boolean => {
    const [, sqlState, cause] = STOPPING_ERROR.exec(line) ?? [];
    if (cause && !crash) {
      crash = new DatabaseUnavailable(`${cause} (SQLSTATE ${sqlState})`);
      if (hasStarted) log?.error({ sqlState, cause }, "The embedded database has crashed, and will be restarted");
    }
    return true;
  };
  let hasStarted = false;
  // Emscripten makes Postgres's exit code the process's own.
  const { exitCode } = process;
  try {
    const database = await PGlite.create({ fs: files, startParams, onStderr });
    hasStarted = true;
    return { database, files, crash: () => crash };
  } catch (error) {
    await abandon(files);
    throw crash ?? new DatabaseUnavailable(messageOf(error));
  } finally {
    process.exitCode = exitCode;
  }
}

/** The caller must hold the folder's lock. */
export async function openCluster(dataDir: string, log?: Logger): Promise<Cluster> {
  const folder = path.join(dataDir, "postgres");
  if (!existsSync(folder)) await createCluster(dataDir, folder);
  await requireOwnMajor(folder);
  let current = await startBackend(folder, log);
  let restarting: Promise<void> | undefined;
  let restartAt = 0;

  async function restart(): Promise<void> {
    try {
      await abandon(current.files);
      current = await startBackend(folder, log);
      log?.warn("The embedded database has recovered");
    } finally {
      restartAt = performance.now() + RESTART_PAUSE;
      restarting = undefined;
    }
  }

  return {
    async backend() {
      if (current.crash() && performance.now() >= restartAt) restarting ??= restart();
      await restarting;
      const crash = current.crash();
      if (crash) throw crash;
      return current;
    },
    async close() {
      await restarting?.catch(() => {});
      await (current.crash() ? abandon(current.files) : current.database.close());
    },
  };
}
