import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import pg from "pg";
import { platypus } from "@/games/platypus";
import { newSeed } from "@/server/platform/tokens";

// The least that a durable move can cost: one request, and one statement that stores a real state and a log entry.

const pool = new pg.Pool({ connectionString: process.argv[2], max: 10, idleTimeoutMillis: 0 });
await pool.query(`
  CREATE TABLE match (id text PRIMARY KEY, revision int NOT NULL, state jsonb NOT NULL);
  CREATE TABLE entry (match text REFERENCES match, revision int, move jsonb, events jsonb, PRIMARY KEY (match, revision))`);

const dealt = platypus.setUp(platypus.rulesSchema.parse({}), 2, newSeed());
const step = platypus.apply(dealt, 0, { type: "reveal", cell: 0 }, 0);
if (!step.ok) throw new Error(step.reason.key);
const { state, events } = step;

const WRITE = `
  WITH moved AS (UPDATE match SET state = $3, revision = revision + 1 WHERE id = $1 AND revision = $2 RETURNING id, revision)
  INSERT INTO entry SELECT id, revision, $4, $5 FROM moved`;

async function store(path: string | undefined, body: string): Promise<boolean> {
  const { id, revision, move } = JSON.parse(body);
  const { rowCount } = await (path === "/create"
    ? pool.query("INSERT INTO match VALUES ($1, 0, $2)", [id, JSON.stringify(dealt)])
    : pool.query({
        name: "write",
        text: WRITE,
        values: [id, revision, JSON.stringify(state), JSON.stringify(move), JSON.stringify(events)],
      }));
  return rowCount === 1;
}

const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
  let body = "";
  request.on("data", (chunk: Buffer) => {
    body += chunk;
  });
  request.on("end", async () => {
    response.statusCode = (await store(request.url, body)) ? 200 : 409;
    response.end("{}");
  });
});
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(`The floor is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
