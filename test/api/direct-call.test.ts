import { afterAll, expect, test } from "vitest";
import { createAdapter, createApiHandler } from "@/server/http/api-handler";
import { startHub } from "@/server/matches/live/hub";
import { request } from "../support/calls";
import { move, newTable } from "../support/matches";
import { serveHandler } from "../support/serve-handler";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const hub = startHub(testSite.site);
const ways = [
  await serveHandler(createApiHandler(testSite.site, hub)),
  await serveHandler(createAdapter(testSite.site, hub)),
];
afterAll(async () => {
  for (const way of ways) way.close();
  await hub.stop();
});
const { id, first, second } = await newTable(testSite);

const headOf = ({ status, headers }: Response) => ({
  status,
  type: headers.get("content-type"),
  caching: headers.get("cache-control"),
  buffering: headers.get("x-accel-buffering"),
});

async function askBothWays(ask: (url: string) => Promise<Response>) {
  const answers = [];
  for (const { url } of ways) {
    const response = await ask(url);
    answers.push({ ...headOf(response), body: await response.json() });
  }
  return answers;
}

const reveal = { id, version: 0, move: { type: "reveal", cell: 0 } };
const signedOut = {};

test.each([
  ["a query", 200, "query", "match.get", { id }, first.headers],
  ["a query with no input and a null result", 200, "query", "account.me", undefined, signedOut],
  [
    "input with a question mark, a plus and other scripts",
    404,
    "query",
    "match.get",
    { id: "a?b+Łż🥚" },
    first.headers,
  ],
  ["a mutation", 200, "mutation", "match.move", reveal, first.headers],
  ["a refusal", 409, "mutation", "match.move", reveal, second.headers],
  ["input that fails its schema", 400, "mutation", "match.move", { id, version: "one" }, first.headers],
  ["no input where some is needed", 400, "mutation", "match.move", undefined, first.headers],
  ["nobody signed in", 401, "query", "match.get", { id }, signedOut],
  ["another site's page", 403, "mutation", "match.move", reveal, { origin: "https://elsewhere.example" }],
])("%s is answered as tRPC's adapter answers it", async (_name, status, type, procedure, input, headers) => {
  const [direct, adapter] = await askBothWays((url) => request(url, type, procedure, input, headers));
  expect(direct).toEqual(adapter);
  expect(direct.status).toBe(status);
});

test.each([
  ["is not JSON", 400, "{", "application/json"],
  ["is too large", 413, JSON.stringify({ id: "x".repeat(70_000) }), "application/json"],
  ["is of another type", 415, "{}", "text/plain"],
])("a body that %s gets the adapter's code, in our own words", async (_name, status, body, type) => {
  const options = { method: "POST", body, headers: { ...first.headers, "content-type": type } };
  const answers = await askBothWays((url) => fetch(`${url}/api/trpc/match.move`, options));
  const [direct, adapter] = answers.map(({ status, body: { error } }) => [status, error.code, error.data.code]);
  expect(direct).toEqual(adapter);
  expect(answers[0]).toMatchObject({ status, body: { error: { data: { key: expect.stringMatching(/^http:/) } } } });
});

test("a fault of our own is hidden alike", async () => {
  await testSite.site.pool.query('ALTER TABLE "Block" RENAME TO "Hidden"');
  const asked = askBothWays((url) => request(url, "query", "people.blocked", undefined, first.headers));
  const [direct, adapter] = await asked.finally(() =>
    testSite.site.pool.query('ALTER TABLE "Hidden" RENAME TO "Block"'),
  );
  expect(direct).toEqual(adapter);
  expect(direct.status).toBe(500);
});

async function openStreams(input: unknown, headers: Record<string, string>) {
  const closer = new AbortController();
  const streams = await Promise.all(
    ways.map(async ({ url }) => {
      const response = await request(url, "subscription", "match.watch", input, headers, closer.signal);
      const stream = { head: headOf(response), text: "" };
      const keep = new WritableStream({
        write(text) {
          stream.text += text;
        },
      });
      response.body
        ?.pipeThrough(new TextDecoderStream())
        .pipeTo(keep)
        .catch(() => {});
      return stream;
    }),
  );
  const eventsOf = (text: string) =>
    text
      .split(/\n\n+/)
      .slice(0, -1)
      .filter((event) => !event.includes("event: ping"));
  return {
    close: () => closer.abort(),
    async read(count: number) {
      await expect.poll(() => streams.map(({ text }) => eventsOf(text).length)).toEqual([count, count]);
      return streams.map(({ head, text }) => ({ head, events: eventsOf(text) }));
    },
  };
}

test("a stream that resumes carries the same events and ids", async () => {
  const table = await newTable(testSite);
  const { revision } = await move(table.first, table.id, reveal.move);
  const streams = await openStreams({ id: table.id }, { ...table.second.headers, "last-event-id": `${revision - 1}` });
  await streams.read(2);
  await move(table.first, table.id, { type: "reveal", cell: 1 });
  const [direct, adapter] = await streams.read(3).finally(streams.close);
  expect(direct).toEqual(adapter);
  expect(direct.events[2]).toMatch(new RegExp(`\nid: ${revision + 1}$`));
});

test.each([
  ["before it begins", { id }, signedOut],
  ["once it has begun", { id: "nothing" }, first.headers],
])("a stream that fails %s reports it alike", async (_name, input, headers) => {
  const streams = await openStreams(input, headers);
  const [direct, adapter] = await streams.read(2).finally(streams.close);
  expect(direct).toEqual(adapter);
  expect(direct.events[1]).toMatch(/^event: serialized-error/);
});
