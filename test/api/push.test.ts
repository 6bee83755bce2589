import { createPublicKey, verify } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { endSession } from "@/server/accounts/sessions";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { serve } from "@/server/serve";
import { enter, signUp } from "../support/accounts";
import { apiClient } from "../support/client";
import { answer, startListener } from "../support/listener";
import { facesIn, newTable, openMatch, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";
import { watch } from "../support/stream";

const service = await startListener();
afterAll(service.close);
const testSite = await shareSite({ OUTBOUND_ALLOW: service.host });
const { site, url, person, advance, signedOut } = testSite;

const guest = async () => enter(testSite, await signedOut.account.enterAsGuest.mutate({ name: "Gus" }));

async function subscribe({ api }) {
  const browser = service.browser();
  return { ...browser, ...(await api.notify.addPush.mutate(browser.subscription)) };
}

/** A match in which `reader` is to move next, with every earlier notice already sent. */
async function awaitTurn(reader) {
  const other = await person();
  const { id, first } = await seat([other, reader]);
  if (first === reader) await passTurn(reader, id);
  await advance(MINUTE);
  async function handOver() {
    await passTurn(other, id);
    await advance(MINUTE);
  }
  return { id, other, handOver };
}

test("a guest's push is encrypted for their browser, signed with the site's key, and replaced by the next", async () => {
  const gus = await guest();
  const { id, other, handOver } = await awaitTurn(gus);
  const browser = await subscribe(gus);
  await handOver();
  const title = `Your turn in Platypus with ${other.name}`;
  expect(browser.pushes()).toEqual([
    {
      title,
      body: expect.stringContaining("Gus (guest): 0"),
      url: `${site.url}/m/${id}`,
      tag: id,
      isTurn: true,
      badge: 1,
    },
  ]);
  expect(facesIn(browser.pushes())).toEqual([]);

  const { headers } = browser.received[0];
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  expect(await signedOut.notify.pushKey.query()).toEqual({ publicKey: key });
  const point = Buffer.from(key, "base64url");
  const [x, y] = [1, 33].map((start) => point.subarray(start, start + 32).toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const verifier = { key: publicKey, dsaEncoding: "ieee-p1363" };
  expect(verify("sha256", Buffer.from(signed), verifier, Buffer.from(signature, "base64url"))).toBe(true);
  const claims = JSON.parse(Buffer.from(signed.split(".")[1], "base64url"));
  expect(claims).toMatchObject({ aud: `http://${service.host}`, sub: expect.not.stringContaining("localhost") });
  expect(Number(headers.ttl)).toBe((3 * DAY - MINUTE) / SECOND);

  await passTurn(gus, id);
  await handOver();
  expect(browser.pushes().map(({ tag }) => tag)).toEqual([id, id]);
  expect(browser.received[1].headers.topic).toBe(headers.topic);
});

test("a guest's choices and quiet hours apply to push", async () => {
  const gus = await guest();
  const { id, handOver } = await awaitTurn(gus);
  const browser = await subscribe(gus);
  await gus.api.mail.changePreferences.mutate({ kinds: { turn: "never" } });
  await handOver();
  await passTurn(gus, id);
  const from = site.now().getUTCHours();
  await gus.api.mail.changePreferences.mutate({ kinds: { turn: "now" }, quiet: { from, to: (from + 3) % 24 } });
  await handOver();
  expect(browser.pushes()).toEqual([]);
  await advance(3 * HOUR);
  expect(browser.pushes()).toHaveLength(1);
});

test("a digest of many matches makes one push, and a test goes at once", async () => {
  const [ann, bob] = [await person(), await person()];
  const browser = await subscribe(ann);
  const digestHour = (site.now().getUTCHours() + 2) % 24;
  await ann.api.mail.changePreferences.mutate({ kinds: { invitation: "digest" }, digestHour });
  for (let count = 0; count < 4; count++) await openMatch(bob, { invite: [ann.name] });
  expect(await ann.api.notify.test.mutate({ id: browser.id })).toEqual({ outcome: "delivered", status: 200 });
  await advance(2 * HOUR);
  expect(browser.pushes()).toMatchObject([
    { title: "A test from Afterimage" },
    { title: "4 things have happened on Afterimage", url: `${site.url}/` },
  ]);
});

async function expectNoneWhileWatching(streamUrl, rows) {
  const ann = await person();
  const watched = await awaitTurn(ann);
  const elsewhere = await awaitTurn(ann);
  const browser = await subscribe(ann);
  const countRows = () => site.db.presence.count({ where: { userId: ann.id } });
  const stream = await watch(streamUrl, ann.headers, { id: watched.id });
  await stream.next();
  await expect.poll(countRows).toBe(rows);
  await watched.handOver();
  await elsewhere.handOver();
  expect(browser.pushes()).toMatchObject([{ tag: elsewhere.id, badge: 2 }]);
  stream.close();
  await expect.poll(countRows).toBe(0);
  await passTurn(ann, watched.id);
  await watched.handOver();
  expect(browser.pushes()).toMatchObject([{ tag: elsewhere.id }, { tag: watched.id }]);
}

test("none goes for the match that the player is watching", () =>
  expectNoneWhileWatching(url, site.config.databaseUrl ? 1 : 0));

test.runIf(site.config.databaseUrl)("instances share the key, and know of each other's watchers", async () => {
  await testSite.settle();
  const second = await serve({ ...site.config, port: 0 }, async () => async () => {}, {
    now: site.now,
    log: site.log,
    say: () => {},
  });
  try {
    const secondUrl = `http://127.0.0.1:${second.site.config.port}`;
    expect(await apiClient(secondUrl).notify.pushKey.query()).toEqual(await signedOut.notify.pushKey.query());
    await expectNoneWhileWatching(secondUrl, 1);
  } finally {
    await second.stop();
  }
});

test("a subscription ends with its sign-in, and belongs to whoever added it last", async () => {
  const ann = await signUp(testSite);
  const { handOver } = await awaitTurn(ann);
  const browser = await subscribe(ann);
  const { sessionId } = await site.db.endpoint.findUniqueOrThrow({ where: { id: browser.id } });
  const other = await person();
  const shared = await subscribe(other);
  await endSession(site, site.db, sessionId);
  await handOver();
  expect(browser.received).toEqual([]);

  const bob = await person();
  await bob.api.notify.addPush.mutate(shared.subscription);
  expect(await other.api.notify.list.query()).toEqual([]);
  expect(await bob.api.notify.list.query()).toMatchObject([{ kind: "push" }]);
});

test("a guest's channels come along when they sign up, but an account's do not pass to the next", async () => {
  const gus = await guest();
  const { id } = await subscribe(gus);
  await gus.api.notify.addWebhook.mutate({ url: service.inbox().url, format: "ntfy" });
  const ann = await signUp(testSite, {}, gus);
  const channels = await ann.api.notify.list.query();
  expect(channels).toHaveLength(2);
  expect(channels).toContainEqual(expect.objectContaining({ id, isThisDevice: true }));
  const bob = await signUp(testSite, {}, ann);
  expect(await bob.api.notify.list.query()).toEqual([]);
  expect(await site.db.endpoint.count({ where: { id } })).toBe(0);
});

test("a subscription that its service has dropped leaves the list, and gets nothing more", async () => {
  const { id, first, second } = await newTable(testSite);
  await advance(MINUTE);
  const browser = await subscribe(second);
  browser.answerWith(answer(410));
  await passTurn(first, id);
  await advance(MINUTE);
  expect(await second.api.notify.list.query()).toEqual([]);
  await first.api.match.resign.mutate({ id });
  await advance(HOUR);
  expect(browser.received).toHaveLength(1);
});

test("adding one again changes nothing, the eleventh ends the oldest, and bad keys are refused", async () => {
  const ann = await person();
  const { id, subscription } = await subscribe(ann);
  expect(await ann.api.notify.addPush.mutate(subscription)).toEqual({ id });
  for (let more = 0; more < 10; more++) {
    await testSite.skip(1);
    await subscribe(ann);
  }
  const ids = (await ann.api.notify.list.query()).map((channel) => channel.id);
  expect([ids.length, ids.includes(id)]).toEqual([10, false]);
  for (const [name, value] of [
    ["p256dh", Buffer.alloc(65, 4).toString("base64url")],
    ["auth", "short"],
  ]) {
    const keys = { ...subscription.keys, [name]: value };
    await expect(ann.api.notify.addPush.mutate({ ...subscription, keys })).rejects.toThrow(`keys.${name} is not a key`);
  }
});
