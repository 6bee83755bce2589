import { expect, test } from "vitest";
import { MOST_UNFINISHED_MATCHES } from "@/server/platform/limits";
import { TRAFFIC } from "@/server/platform/traffic";
import { answerTo, times } from "../support/calls";
import { newTable, openMatch } from "../support/matches";
import { closedPort } from "../support/ports";
import { shareSite } from "../support/site";
import { firstUpdate, watch } from "../support/stream";

const metricsPort = await closedPort();
const testSite = await shareSite({ RATE_LIMITS: "on", METRICS_PORT: String(metricsPort), LOG_REQUESTS: "on" });
const { site, url, person, logged } = testSite;

test("an account that calls too fast is refused, and another is not", async () => {
  const [ann, bob] = [await person(), await person()];
  await Promise.all(times(TRAFFIC.callsByUser, () => site.traffic.admit("callsByUser", ann.id)));
  expect(await answerTo(ann.api.match.waiting.query())).toMatch(
    /^TOO_MANY_REQUESTS: Too many requests. Try again in \d+ s/,
  );
  expect(await answerTo(bob.api.match.waiting.query())).toBe("OK");
});

test("live connections are limited for each account, and a closed one frees its place", async () => {
  const { id, first } = await newTable(testSite);
  const streams = await Promise.all(times(TRAFFIC.streamsByUser, () => watch(url, first.headers, { id })));
  await Promise.all(streams.map((stream) => stream.next()));
  await expect(firstUpdate(url, first.headers, { id })).rejects.toThrow("Too many live connections");
  for (const stream of streams) stream.close();
  await expect.poll(site.traffic.streamCount).toBe(0);
});

test("unfinished matches are limited", async () => {
  const ann = await person();
  const { id } = await openMatch(ann);
  const match = await site.db.match.findUniqueOrThrow({ where: { id }, include: { seats: true } });
  const ids = times(MOST_UNFINISHED_MATCHES - 1, (index) => `copy${index}`);
  await site.db.match.createMany({
    data: ids.map((id) => ({ ...match, seats: undefined, state: undefined, id, inviteCode: id })),
  });
  await site.db.seat.createMany({ data: ids.map((matchId) => ({ ...match.seats[0], matchId })) });
  expect(await answerTo(openMatch(ann))).toMatch(/^TOO_MANY_REQUESTS: You are in 200 unfinished matches/);
});

test("deep input and a large body for a page are refused", async () => {
  const { id, first } = await newTable(testSite);
  const deep = JSON.parse(`${"[".repeat(16)}${"]".repeat(16)}`);
  expect(await answerTo(first.api.match.move.mutate({ id, version: 0, move: deep }))).toBe(
    "BAD_REQUEST: Input may nest 16 levels deep at most.",
  );
  expect((await fetch(`${url}/api/auth/signout`, { method: "POST", body: "x".repeat(70_000) })).status).toBe(413);
});

test("an answer and its log line share an id; neither logs nor metrics hold an address, and metrics have their own port", async () => {
  const response = await fetch(`${url}/api/live?token=hunter2`, { headers: { "x-request-id": "forged" } });
  const requestId = response.headers.get("x-request-id");
  await expect
    .poll(() => logged.map((line) => JSON.parse(line)))
    .toContainEqual(expect.objectContaining({ requestId, status: 200 }));
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toMatch(/^afterimage_request_seconds_count\{route="match.create",status="200"\} \d/m);
  expect(metrics).toMatch(/^afterimage_matches_broken 0$/m);
  expect(metrics + logged).not.toMatch(/hunter2|forged/);
});
