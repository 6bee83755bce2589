import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/**
 * The folder that holds a Postgres server's programs, or null on a machine that has only a client, or nothing.
 * @returns {string | null}
 */
export function findPostgres() {
  const configured = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim();
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    configured,
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN, version, "bin")),
  ];
  const programs = ["initdb", "pg_ctl", "postgres"];
  return folders.find((folder) => folder && programs.every((name) => existsSync(path.join(folder, name)))) ?? null;
}
