import type { OutgoingHttpHeaders } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { addUser } from "@/server/accounts/add-user";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { scratchFolder } from "../harness/clean-up";
import { createPost } from "../harness/http";
import type { Postgres } from "../harness/postgres";
import { startProcess } from "../harness/start-process";
import type { Contender } from "./contender";
import { type MatchOptions, type OurMatch, openOurMatch } from "./our-match";

export interface Ours extends Contender {
  /** Its database, for setting the scene. */
  readonly pool: pg.Pool;
  readonly site: Site;
  readonly url: string;
  openMatch(lane: number, options?: MatchOptions): Promise<OurMatch>;
  settle(): Promise<void>;
}

export const serverSettings = async (postgres: Postgres, folder: string): Promise<Record<string, string>> => ({
  DATABASE_URL: await postgres.newDatabase(),
  DATA_DIR: folder,
  PORT: "0",
  RATE_LIMITS: "off",
  // Turn emails are queued as ever, but one that came due would be handled during a rival's turn.
  TURN_EMAIL_DELAY_SECONDS: "3600",
});

/** The built `afterimage serve`, on a new database. */
export async function startOurs(postgres: Postgres, nodeOptions: readonly string[] = []): Promise<Ours> {
  const folder = scratchFolder();
  const settings = await serverSettings(postgres, folder);
  const command = [...nodeOptions, path.join(packageRoot, "bin", "afterimage.js"), "serve"];
  const server = await startProcess(process.execPath, command, folder, settings);
  const api = { url: server.url, post: createPost(server.url) };
  const site = await openSite(parseConfig(settings));

  async function addPlayer(name: string): Promise<OutgoingHttpHeaders> {
    const { token } = await addUser(site, { name, email: `${name}@example.com` });
    return { authorization: `Bearer ${token}` };
  }
  const pairs: Promise<[OutgoingHttpHeaders, OutgoingHttpHeaders]>[] = [];

  return {
    ...server,
    name: "Afterimage",
    pool: site.pool,
    site,
    async openMatch(lane, options) {
      pairs[lane] ??= Promise.all([addPlayer(`Host${lane}`), addPlayer(`Friend${lane}`)]);
      return openOurMatch(api, await pairs[lane], options);
    },
    async settle() {
      // The emails that tell of a match's start and end are due at once.
      while (await site.db.job.findFirst({ where: { failedAt: null, runAt: { lte: new Date() } } })) await sleep(50);
    },
    stop: () => site.close().then(server.stop),
  };
}
