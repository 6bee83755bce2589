import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";

const CHANNEL = "match_changed";
/** In place of a match's id. */
const ACCOUNTS = "*";
/** Under load, notices go in batches this far apart rather than one for each move. */
const GATHER_MS = 40;

/**
 * Carries `matchChanged` and `accountChanged` between the instances on one Postgres server. It notifies after the commit, on a connection
 * of its own: a NOTIFY inside the move's write would make all commits queue for one lock.
 */
export function startRelay(
  site: Site,
  connectionString: string,
  onChange: (matchId: string, revision: number) => void,
  onListening: () => void,
): { stop(): Promise<void> } {
  const self = newId();
  const unsent = new Map<string, number>();
  let client: pg.Client | undefined;
  let ready = false;
  let sending = false;
  let retry: NodeJS.Timeout | undefined;

  function drop(lost: pg.Client, err: unknown): void {
    if (client !== lost) return;
    site.log.warn({ err }, "Live updates between instances are interrupted");
    client = undefined;
    ready = false;
    lost.end().catch(() => {});
    retry = setTimeout(connect, 2 * SECOND);
  }

  async function connect(): Promise<void> {
    const fresh = new pg.Client({ connectionString, keepAlive: true, connectionTimeoutMillis: 10 * SECOND });
    client = fresh;
    fresh.on("error", (error) => drop(fresh, error));
    fresh.on("notification", ({ payload = "" }) => {
      const [sender, matchId = "", revision] = payload.split(" ");
      if (sender === self) return;
      if (matchId === ACCOUNTS) site.signals.emit("accountChanged", "elsewhere");
      else onChange(matchId, Number(revision));
    });
    try {
      await fresh.connect();
      await fresh.query(`LISTEN ${CHANNEL}`);
      ready = client === fresh;
      if (ready) onListening();
      await flush();
    } catch (error) {
      drop(fresh, error);
    }
  }

  /** Whatever piles up meanwhile goes in the next batch. */
  async function flush(): Promise<void> {
    const sender = client;
    if (!sender || !ready || sending || unsent.size === 0) return;
    const payloads = [...unsent].map(([matchId, revision]) => `${self} ${matchId} ${revision}`);
    unsent.clear();
    sending = true;
    await sender
      .query("SELECT pg_notify($1, payload) FROM unnest($2::text[]) payload", [CHANNEL, payloads])
      .catch((error: unknown) => drop(sender, error));
    await sleep(GATHER_MS, undefined, { ref: false });
    sending = false;
    void flush();
  }

  function send(matchId: string, revision: number): void {
    unsent.set(matchId, Math.max(revision, unsent.get(matchId) ?? 0));
    void flush();
  }

  const sendAccounts = (where: "here" | "elsewhere"): unknown => where === "here" && send(ACCOUNTS, 0);
  site.signals.on("matchChanged", send).on("accountChanged", sendAccounts);
  void connect();

  return {
    async stop(): Promise<void> {
      site.signals.off("matchChanged", send).off("accountChanged", sendAccounts);
      clearTimeout(retry);
      const last = client;
      client = undefined;
      await last?.end();
    },
  };
}
