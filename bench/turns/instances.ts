import path from "node:path";
import { addUser } from "@/server/accounts/add-user";
import { makeSessionCookie, SESSION_LIFETIME } from "@/server/accounts/session-cookie";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { newId, newToken } from "@/server/platform/tokens";
import { closedPort } from "@/test/support/ports";
import { serverSettings } from "../contenders/ours";
import { scratchFolder } from "../harness/clean-up";
import { createPost, type Post } from "../harness/http";
import { range } from "../harness/numbers";
import type { Postgres } from "../harness/postgres";
import { type ServerProcess, startProcess } from "../harness/start-process";

/** Where a proxy in front of the instances would be. Nothing connects to it. */
const PUBLIC_HOST = "localhost:3000";

export interface Instance extends ServerProcess {
  readonly post: Post;
}

export interface Visitor {
  readonly id: string;
  /** As their browser sends them. */
  readonly headers: { readonly host: string; readonly cookie: string };
}

export interface Instances {
  readonly all: readonly Instance[];
  /** The same database, for setting the scene. */
  readonly site: Site;
  /** Each call gives the next one, as a load balancer does. */
  next(): Instance;
  addVisitor(name: string): Promise<Visitor>;
  stop(): Promise<void>;
}

/** Several of the built `afterimage serve` on one new database. Notices are due at once. */
export async function startInstances(
  postgres: Postgres,
  count: number,
  more: Readonly<Record<string, string>>,
  nodeOptions: readonly string[],
): Promise<Instances> {
  const folder = scratchFolder();
  const settings = {
    ...(await serverSettings(postgres, folder)),
    APP_URL: `http://${PUBLIC_HOST}`,
    AUTH_SECRET: newToken(),
    TURN_EMAIL_DELAY_SECONDS: "0",
    ...more,
  };
  const site = await openSite(parseConfig(settings));
  const all: Instance[] = [];
  for (const _ of range(count)) {
    const port = await closedPort();
    const command = [...nodeOptions, path.join(packageRoot, "bin", "afterimage.js"), "serve"];
    const server = await startProcess(process.execPath, command, folder, { ...settings, PORT: String(port) });
    const url = `http://127.0.0.1:${port}`;
    all.push({ ...server, url, post: createPost(url) });
  }
  let calls = 0;
  return {
    all,
    site,
    next: () => all[calls++ % all.length] as Instance,
    async addVisitor(name) {
      const { id } = await addUser(site, { name, email: `${name}@example.com` });
      const createdAt = site.now();
      const session = { id: newId(), userId: id, createdAt, expiresAt: after(createdAt, SESSION_LIFETIME) };
      await site.db.session.create({ data: session });
      return { id, headers: { host: PUBLIC_HOST, cookie: (await makeSessionCookie(site, session.id)).pair } };
    },
    async stop() {
      await Promise.all([site.close(), ...all.map((instance) => instance.stop())]);
    },
  };
}
