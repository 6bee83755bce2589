// node --expose-gc --import tsx bench/call-path.ts: what the direct call path saves, against tRPC's own adapter.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, createServer, type IncomingMessage, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { pino } from "pino";
import { addUser } from "@/server/accounts/add-user";
import { createAdapter, createApiHandler } from "@/server/http/api-handler";
import { startHub } from "@/server/matches/live/hub";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { createDatabase, startPostgres } from "@/test/support/postgres";
import { format, makeMany, percentile, range } from "./harness/numbers";
import { markdownTable } from "./harness/report";

const ROUNDS = 7;
const MATCHES = 10;
const TURNS = 10;
const STREAMS = 1000;
const TURN = [{ type: "reveal", cell: 0 }, { type: "reveal", cell: 1 }, { type: "pass" }];

interface Match {
  readonly id: string;
  readonly you: number;
  readonly inviteCode: string;
}

const postgres = await startPostgres();
const dataDir = mkdtempSync(path.join(tmpdir(), "afterimage-bench-"));
process.once("exit", () => {
  postgres.stop();
  rmSync(dataDir, { recursive: true });
});
const site = await openSite(
  parseConfig({ DATABASE_URL: await createDatabase(postgres.url), DATA_DIR: dataDir, RATE_LIMITS: "off" }),
  { log: pino({ level: "error" }) },
);
const hub = startHub(site);
const agent = new Agent({ keepAlive: true });

async function listen(handler: RequestListener): Promise<number> {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function send(port: number, token: string, call: string, body?: object): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const options = {
    host: "127.0.0.1",
    port,
    agent,
    headers,
    method: body ? "POST" : "GET",
    path: `/api/trpc/match.${call}`,
  };
  const [response] = await once(request(options).end(JSON.stringify(body)), "response");
  if (response.statusCode !== 200) throw new Error(JSON.stringify(await json(response)));
  return response;
}

const ask = async (...call: Parameters<typeof send>): Promise<Match> =>
  ((await json(await send(...call))) as { result: { data: Match } }).result.data;
const about = (id: string): string => `?input=${encodeURIComponent(JSON.stringify({ id }))}`;

let people = 0;
async function startMatch(port: number): Promise<{ id: string; tokens: string[] }> {
  const add = async (name = `Player${people++}`): Promise<string> =>
    (await addUser(site, { name, email: `${name}@example.com` })).token;
  const host = await add();
  const guest = await add();
  const { id, inviteCode } = await ask(port, host, "create", { game: "platypus", seats: 2 });
  const { you } = await ask(port, guest, "join", { inviteCode });
  return { id, tokens: you === 0 ? [guest, host] : [host, guest] };
}

async function cpuMsForEach(count: number, work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / count;
}

function heapUsed(): number {
  if (!globalThis.gc) throw new Error("Run it with --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function measure(port: number): Promise<number[]> {
  const matches = await makeMany(MATCHES, () => startMatch(port));
  const inEachMatch = (call: (id: string, token: string, version: number) => Promise<unknown>): Promise<number> =>
    cpuMsForEach(MATCHES * TURNS * TURN.length, () =>
      Promise.all(
        matches.map(async ({ id, tokens }) => {
          for (const version of range(TURNS * TURN.length))
            await call(id, tokens[Math.floor(version / TURN.length) % 2] ?? "", version);
        }),
      ),
    );
  const move = await inEachMatch((id, token, version) =>
    ask(port, token, "move", { id, version, move: TURN[version % TURN.length] }),
  );
  const read = await inEachMatch((id, token) => ask(port, token, `get${about(id)}`));
  return [move, read];
}

async function heapForEachStream(port: number): Promise<number> {
  const { id, tokens } = await startMatch(port);
  const before = heapUsed();
  await makeMany(STREAMS, async () => {
    const stream = await send(port, tokens[0] ?? "", `watch${about(id)}`);
    await new Promise((resolve) => stream.on("data", (chunk) => String(chunk).includes("id: ") && resolve(null)));
  });
  return (heapUsed() - before) / STREAMS / 1024;
}

const ports = [await listen(createApiHandler(site, hub)), await listen(createAdapter(site, hub))];
const samples: number[][][] = [[], []];
// The two take turns, and the first rounds only warm up.
for (const round of range(3 + ROUNDS)) {
  for (const [way, port] of ports.entries()) {
    const sample = await measure(port);
    if (round >= 3) samples[way]?.push(sample);
  }
}
const medians = (figure: number): string[] =>
  samples.map(
    (rounds) =>
      `${format(
        percentile(
          rounds.map((sample) => sample[figure] ?? 0),
          50,
        ),
        2,
      )} ms`,
  );
const heaps: string[] = [];
for (const port of ports) heaps.push(`${format(await heapForEachStream(port))} KB`);
const rows = [
  ["CPU for a move", ...medians(0)],
  ["CPU for `match.get`", ...medians(1)],
  ["Heap for a live connection", ...heaps],
];
console.log(markdownTable(["Cost", "Direct", "tRPC's adapter"], rows));
process.exit(0);
