import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { createServerClient } from "@/server/platform/db/server";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { hashToken, newId } from "@/server/platform/tokens";

/** In place of a match's id. */
const ACCOUNTS = "*";
/** Under load, notifications go in batches this far apart rather than one for each move. */
const GATHER_MS = 40;
/** More than this are dropped while the connection is down. The other instances' sweeps find those changes. */
const MOST_UNSENT = 10_000;
/** A connection that only listens would never notice that it has gone silent. */
const PING = 5 * SECOND;
const RECONNECT = 2 * SECOND;

/**
 * Carries `matchChanged` and `accountChanged` between the instances on one Postgres server. It notifies after the
 * commit, on a connection of its own: a NOTIFY inside the move's write would make all commits queue for one lock.
 */
export function startRelay(
  site: Site,
  databaseUrl: string,
  onChange: (matchId: string, revision: number) => void,
  onListening: () => void,
): { stop(): Promise<void> } {
  // A channel belongs to the whole database, which sites in different schemas may share.
  const channel = `changes_${hashToken(site.schema).slice(0, 16)}`;
  const self = newId();
  const unsent = new Map<string, number>();
  let client: pg.Client | undefined;
  let isListening = false;
  let isSending = false;
  /** For the next ping, or the next attempt to connect. */
  let timer: NodeJS.Timeout | undefined;

  function drop(lost: pg.Client, err: unknown): void {
    if (client !== lost) return;
    site.log.warn({ err }, "Live updates between instances are interrupted");
    client = undefined;
    isListening = false;
    lost.end().catch(() => {});
    clearTimeout(timer);
    timer = setTimeout(connect, RECONNECT);
  }

  function pingLater(listener: pg.Client): void {
    if (client !== listener) return;
    timer = setTimeout(() => {
      listener.query("SELECT 1").then(
        () => pingLater(listener),
        (error: unknown) => drop(listener, error),
      );
    }, PING);
  }

  function receive({ payload = "" }: pg.Notification): void {
    const [sender, matchId = "", revision] = payload.split(" ");
    if (sender === self) return;
    if (matchId === ACCOUNTS) site.signals.emit("accountChanged", "elsewhere");
    else onChange(matchId, Number(revision));
  }

  async function connect(): Promise<void> {
    const fresh = createServerClient(databaseUrl);
    client = fresh;
    fresh.on("error", (error) => drop(fresh, error)).on("notification", receive);
    try {
      await fresh.connect();
      await fresh.query(`LISTEN ${fresh.escapeIdentifier(channel)}`);
    } catch (error) {
      return drop(fresh, error);
    }
    if (client !== fresh) return;
    isListening = true;
    // Anything may have changed while nobody was listening.
    site.signals.emit("accountChanged", "elsewhere");
    onListening();
    pingLater(fresh);
    await flush();
  }

  /** Whatever piles up meanwhile goes in the next batch. */
  async function flush(): Promise<void> {
    const sender = client;
    if (!sender || !isListening || isSending || unsent.size === 0) return;
    const batch = [...unsent];
    unsent.clear();
    isSending = true;
    const payloads = batch.map(([matchId, revision]) => `${self} ${matchId} ${revision}`);
    try {
      await sender.query("SELECT pg_notify($1, payload) FROM unnest($2::text[]) payload", [channel, payloads]);
    } catch (error) {
      drop(sender, error);
      for (const [matchId, revision] of batch) send(matchId, revision);
    }
    await sleep(GATHER_MS, undefined, { ref: false });
    isSending = false;
    void flush();
  }

  function send(matchId: string, revision: number): void {
    if (unsent.size >= MOST_UNSENT && matchId !== ACCOUNTS) return;
    unsent.set(matchId, Math.max(revision, unsent.get(matchId) ?? 0));
    void flush();
  }

  function sendAccounts(where: "here" | "elsewhere"): void {
    if (where === "here") send(ACCOUNTS, 0);
  }

  site.signals.on("matchChanged", send).on("accountChanged", sendAccounts);
  void connect();

  return {
    async stop(): Promise<void> {
      site.signals.off("matchChanged", send).off("accountChanged", sendAccounts);
      clearTimeout(timer);
      const last = client;
      client = undefined;
      await last?.end();
    },
  };
}
