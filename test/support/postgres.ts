import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { findPostgres } from "./find-postgres.js";
import { makeScratchFolder, removeFolder } from "./folders";
import { closedPort } from "./ports";

/** A throwaway server on a loopback port. */
export async function startPostgres(): Promise<{ url: string; crash(): void; start(): void; stop(): void }> {
  const programs = findPostgres();
  if (!programs) throw new Error("These tests need Postgres; on Debian, install the postgresql package.");
  const folder = makeScratchFolder();
  const [data, passwordFile] = [path.join(folder, "data"), path.join(folder, "password")];
  const [port, password] = [await closedPort(), randomUUID()];
  writeFileSync(passwordFile, password);

  // Postgres refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync("chown", ["-R", "postgres", folder]);
  const run = (name: string, ...args: string[]): void => {
    const program = path.join(programs, name);
    const options = { cwd: folder, stdio: "pipe", env: { ...process.env, LC_ALL: "C" } } as const;
    if (isRoot) execFileSync("runuser", ["-u", "postgres", "--", program, ...args], options);
    else execFileSync(program, args, options);
  };

  run("initdb", "-D", data, "-U", "postgres", "-E", "UTF8", "-A", "password", "--pwfile", passwordFile, "--no-sync");
  const settings = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    "unix_socket_directories = ''",
    "max_connections = 300",
    "fsync = off",
    // Not UTC, so that a time written without its zone shows.
    "timezone = 'Pacific/Auckland'",
  ];
  appendFileSync(path.join(data, "postgresql.conf"), `${settings.join("\n")}\n`);
  const start = (): void => run("pg_ctl", "start", "-D", data, "-w", "-l", path.join(folder, "log"));
  const crash = (): void => run("pg_ctl", "stop", "-D", data, "-m", "immediate");
  start();
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    start,
    crash,
    stop() {
      crash();
      removeFolder(folder);
    },
  };
}

export async function runSql(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Returns the address of a new, empty database on the server. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `site_${randomUUID().replaceAll("-", "")}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  return new URL(name, serverUrl).href;
}
