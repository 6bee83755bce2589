import { execFile } from "node:child_process";
import type { OutgoingHttpHeaders } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { hashToken, newId, newToken } from "@/server/platform/tokens";
import { scratchFolder } from "../harness/clean-up";
import { createPost } from "../harness/http";
import type { Postgres } from "../harness/postgres";
import { startProcess } from "../harness/start-process";
import type { Contender } from "./contender";
import { openOurTable } from "./our-table";
import { serverSettings } from "./ours";

export const commandIn = (checkout: string): string => path.resolve(checkout, "bin", "afterimage.js");

/**
 * Another built checkout of Afterimage, on a new database. This checkout's services would migrate that database, so
 * the other's own command makes one account, and the players are copies of its rows.
 */
export async function startOtherCheckout(postgres: Postgres, checkout: string): Promise<Contender> {
  const folder = scratchFolder();
  const settings = await serverSettings(postgres, folder);
  const addModel = [commandIn(checkout), "user", "add", "--name", "Model", "--email", "model@example.com"];
  const { stdout } = await promisify(execFile)(process.execPath, addModel, {
    cwd: folder,
    env: { ...settings, NODE_ENV: "production" },
  });
  const model: { id: string; token: string } = JSON.parse(stdout);
  const server = await startProcess(process.execPath, [commandIn(checkout), "serve"], folder, settings);
  const api = { url: server.url, post: createPost(server.url) };
  const pool = new pg.Pool({ connectionString: settings.DATABASE_URL, max: 2 });

  async function addPlayer(name: string): Promise<OutgoingHttpHeaders> {
    const id = newId();
    const token = model.token + newToken();
    await pool.query(`INSERT INTO "User" SELECT (jsonb_populate_record(u, $2)).* FROM "User" u WHERE id = $1`, [
      model.id,
      { id, name, nameKey: name, email: `${name}@example.com` },
    ]);
    await pool.query(
      `INSERT INTO "ApiToken" SELECT (jsonb_populate_record(t, $2)).* FROM "ApiToken" t WHERE "userId" = $1`,
      [model.id, { id, userId: id, tokenHash: hashToken(token) }],
    );
    return { authorization: `Bearer ${token}` };
  }
  const pairs: Promise<[OutgoingHttpHeaders, OutgoingHttpHeaders]>[] = [];

  return {
    ...server,
    name: "Other checkout",
    async openTable(lane) {
      pairs[lane] ??= Promise.all([addPlayer(`host${lane}`), addPlayer(`friend${lane}`)]);
      return openOurTable(api, await pairs[lane]);
    },
    async settle() {
      const due = `SELECT FROM "Job" WHERE "failedAt" IS NULL AND "runAt" <= now() LIMIT 1`;
      while ((await pool.query(due)).rowCount) await sleep(50);
    },
    stop: () => pool.end().then(server.stop),
  };
}
