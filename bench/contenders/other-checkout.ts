import { execFile } from "node:child_process";
import type { OutgoingHttpHeaders } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { encode } from "next-auth/jwt";
import pg from "pg";
import { hashToken, newId, newToken } from "@/server/platform/tokens";
import { scratchFolder } from "../harness/clean-up";
import { createPost } from "../harness/http";
import type { Postgres } from "../harness/postgres";
import { startProcess } from "../harness/start-process";
import type { Contender } from "./contender";
import { openOurMatch } from "./our-match";
import { serverSettings } from "./ours";

export const commandIn = (checkout: string): string => path.resolve(checkout, "bin", "afterimage.js");

/** The name that every release reads. */
const COOKIE = "authjs.session-token";

export interface Checkout extends Contender {
  /** Adds a player, and returns the Cookie header of their browser. */
  signIn(name: string): Promise<string>;
}

/**
 * Another built checkout of Afterimage, on a new database. This checkout's services would migrate that database, so
 * the other's own command makes one account, and the players are copies of its rows.
 */
export async function startOtherCheckout(postgres: Postgres, checkout: string): Promise<Checkout> {
  const folder = scratchFolder();
  const secret = newToken();
  const settings: Record<string, string> = { ...(await serverSettings(postgres, folder)), AUTH_SECRET: secret };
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
    async openMatch(lane) {
      pairs[lane] ??= Promise.all([addPlayer(`host${lane}`), addPlayer(`friend${lane}`)]);
      return openOurMatch(api, await pairs[lane]);
    },
    async signIn(name) {
      await addPlayer(name);
      const id = newId();
      await pool.query(
        `INSERT INTO "Session" (id, "userId", "createdAt", "expiresAt")
         SELECT $1, id, now(), now() + interval '90 days' FROM "User" WHERE name = $2`,
        [id, name],
      );
      const cookie = `${COOKIE}=${await encode({ token: { sub: id }, secret, salt: COOKIE })}`;
      // A later release replaces it with a cookie of its own name.
      const { headers } = await fetch(server.url.replace("127.0.0.1", "localhost"), { headers: { cookie } });
      return headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    },
    async settle() {
      const due = `SELECT FROM "Job" WHERE "failedAt" IS NULL AND "runAt" <= now() LIMIT 1`;
      while ((await pool.query(due)).rowCount) await sleep(50);
    },
    stop: () => pool.end().then(server.stop),
  };
}
