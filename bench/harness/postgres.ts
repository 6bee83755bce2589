import { readFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { createDatabase, runSql, startPostgres } from "@/test/support/postgres";
import { atExit } from "./clean-up";

export interface Postgres {
  readonly pid: number;
  readonly version: string;
  newDatabase(): Promise<string>;
  /** Writes out what a bulk load has left, so that no later measurement pays for it. */
  checkpoint(): Promise<void>;
}

async function show(url: string, setting: string): Promise<string> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(`SHOW ${setting}`).finally(() => client.end());
  return rows[0][setting];
}

/** The tests' throwaway server, with its commits made durable. */
export async function startDurablePostgres(): Promise<Postgres> {
  const { url, stop } = await startPostgres();
  atExit(stop);
  await runSql(url, "ALTER SYSTEM SET fsync = on");
  await runSql(url, "SELECT pg_reload_conf(), pg_sleep(0.2)");
  for (const setting of ["fsync", "synchronous_commit", "full_page_writes"]) {
    if ((await show(url, setting)) !== "on") throw new Error(`Commits are not durable: ${setting} is not on.`);
  }
  const pidFile = path.join(await show(url, "data_directory"), "postmaster.pid");
  return {
    pid: Number.parseInt(readFileSync(pidFile, "utf8"), 10),
    version: (await show(url, "server_version")).replace(/ .*/, ""),
    newDatabase: () => createDatabase(url),
    checkpoint: () => runSql(url, "CHECKPOINT"),
  };
}
