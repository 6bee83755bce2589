import { once } from "node:events";
import { connect } from "node:net";
import pg from "pg";
import { Webhook } from "standardwebhooks";
import { afterAll, describe, expect, test, vi } from "vitest";
import { message } from "@/messages/message";
import { prepareWebhook } from "@/server/notifications/channels/webhook/new-webhook";
import { pruneChannels } from "@/server/notifications/prune";
import { announce, setSharedChannel } from "@/server/notifications/shared-channels";
import { transact } from "@/server/platform/db/transaction";
import { pinnedTo, postGuarded } from "@/server/platform/outbound/post";
import { nameService } from "@/server/platform/outbound/resolve";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { answer, hang, startListener } from "../support/listener";
import { facesIn, openMatch, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";

const listener = await startListener();
const unlisted = await startListener();
afterAll(() => Promise.all([listener.close(), unlisted.close()]));
const testSite = await shareSite({ OUTBOUND_ALLOW: listener.host });
const { site, person, advance, settle } = testSite;
nameService(site).resolve = async () => [];

async function addWebhook({ api }, format = "json", inbox = listener.inbox()) {
  return { ...inbox, ...(await api.notify.addWebhook.mutate({ url: inbox.url, format })) };
}

/** An invitation is a notice that goes at once. */
async function invite(whom) {
  const { id } = await openMatch(await person(), { invite: [whom.name] });
  return id;
}

/** Lets messages that wait for each other go. */
async function drain() {
  for (let turn = 0; turn < 3; turn++) await advance(SECOND);
}

const titlesIn = ({ received }) => received.map(({ text }) => JSON.parse(text).data.title).sort();

describe.each(["discord", "slack", "ntfy", "json"])("%s", (format) => {
  test("gets a notice, waits out a 429, follows no redirect, and is switched off by a 404", async () => {
    const ann = await person();
    const hook = await addWebhook(ann, format);
    const { received } = hook;
    const lastOf = async () => (await ann.api.notify.list.query({ withGone: true }))[0].last;

    hook.answerWith(answer(429, { "Retry-After": "120" }));
    const id = await invite(ann);
    await advance(119 * SECOND);
    await expect(ann.api.notify.test.mutate({ id: hook.id })).rejects.toThrow("Try again in");
    expect([received.length, await lastOf()]).toMatchObject([1, { outcome: "throttled", status: 429 }]);
    await advance(SECOND);
    expect([received.length, await lastOf()]).toMatchObject([2, { outcome: "delivered" }]);
    const { text, headers } = received[1];
    const words = { discord: "content", slack: "text" }[format];
    expect(words ? JSON.parse(text)[words] : text).toMatch(new RegExp(`invites you to play Platypus.*/m/${id}`, "s"));
    if (format === "ntfy")
      expect(headers).toMatchObject({ title: expect.stringContaining("invites"), click: `${site.url}/m/${id}` });
    if (format === "json") expect(headers["webhook-id"]).toBe(received[0].headers["webhook-id"]);

    const elsewhere = listener.inbox();
    hook.answerWith(answer(307, { Location: elsewhere.url }));
    await invite(ann);
    await advance(SECOND);
    await advance(5 * MINUTE);
    expect([received.length, elsewhere.received, await lastOf()]).toMatchObject([3, [], { outcome: "redirected" }]);

    hook.answerWith(answer(404));
    await invite(ann);
    await settle();
    await invite(ann);
    await advance(5 * MINUTE);
    expect([received.length, await ann.api.notify.list.query()]).toEqual([4, []]);
    const letters = (await testSite.inbox(ann.email)).filter(({ subject }) => /channel was switched off/.test(subject));
    expect(letters).toHaveLength(1);
    expect(await ann.api.notify.test.mutate({ id: hook.id })).toEqual({ outcome: "delivered", status: 200 });
    expect(await ann.api.notify.list.query()).toMatchObject([{ id: hook.id, kind: "webhook", format }]);
  });

  test("that hangs holds up no other channel, and is tried again", async () => {
    const ann = await person();
    const stuck = await addWebhook(ann, format);
    const sound = await addWebhook(ann, format);
    const timeLimit = new AbortController();
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeLimit.signal);
    stuck.answerWith(hang);
    await invite(ann);
    await testSite.mail.next(ann.email, /invites you/);
    const outcomeOf = async ({ id }) => (await site.db.endpoint.findUnique({ where: { id } })).lastOutcome;
    await expect.poll(async () => [stuck.received.length, await outcomeOf(sound)]).toEqual([1, "delivered"]);
    timeout.mockRestore();
    timeLimit.abort();
    await settle();
    expect(await outcomeOf(stuck)).toBe("timedOut");
    await advance(5 * SECOND);
    expect([stuck.received.length, sound.received.length, await outcomeOf(stuck)]).toEqual([2, 1, "delivered"]);
  });
});

test("JSON is signed with the secret that was given once", async () => {
  const ann = await person();
  const hook = await addWebhook(ann);
  await ann.api.notify.test.mutate({ id: hook.id });
  const { text, headers } = hook.received[0];
  vi.spyOn(Date, "now").mockReturnValueOnce(site.now().getTime());
  expect(new Webhook(hook.secret).verify(text, headers)).toMatchObject({ type: "test", data: { url: `${site.url}/` } });
  expect(JSON.stringify(await ann.api.notify.list.query())).not.toMatch(/whsec_|secret/);
  const bob = await person();
  for (const action of [bob.api.notify.test, bob.api.notify.remove]) {
    await expect(action.mutate({ id: hook.id })).rejects.toThrow("There is no such channel.");
  }
  await ann.api.notify.remove.mutate({ id: hook.id });
  expect(await ann.api.notify.list.query()).toEqual([]);
});

test("an address that is not allowed is refused, and so is a name that comes to point at one", async () => {
  const ann = await person();
  const add = (url) => ann.api.notify.addWebhook.mutate({ url, format: "json" });
  const named = `https://hooks.example.org:${unlisted.port}/`;
  const { id } = await add(named);
  nameService(site).resolve = async () => ["127.0.0.1"];
  for (const url of [unlisted.inbox().url, `https://${unlisted.host}/`, named, "not an address"]) {
    await expect(add(url)).rejects.toMatchObject({ data: { code: "BAD_REQUEST" } });
  }
  expect(await ann.api.notify.test.mutate({ id })).toEqual({ outcome: "forbidden", status: null });
  expect(unlisted.connections()).toBe(0);
  nameService(site).resolve = async () => [];
});

test.each([true, false])(
  "a socket goes to the address that was checked (both families: %s)",
  async (autoSelectFamily) => {
    const socket = connect({
      host: "pinned.invalid",
      port: listener.port,
      lookup: pinnedTo(["127.0.0.1"]),
      autoSelectFamily,
    });
    await once(socket, "connect");
    expect(socket.remoteAddress).toBe("127.0.0.1");
    socket.destroy();
  },
);

test("notices to people who have no channel look for none", async () => {
  const [ann, bob] = [await person(), await person()];
  await settle();
  const queries = vi.spyOn(pg.Client.prototype, "query");
  const countLookUps = () => queries.mock.calls.filter(([query]) => /"Endpoint"/.test(query.text ?? query)).length;
  const { id, first } = await seat([ann, bob]);
  await passTurn(first, id);
  await first.api.match.resign.mutate({ id });
  await settle();
  expect(countLookUps()).toBe(0);
  await ann.api.notify.list.query();
  expect(countLookUps()).toBe(1);
  queries.mockRestore();
});

test("a reply that never ends, or never comes, is cut off", async () => {
  const inbox = listener.inbox();
  const post = (patienceMs) => postGuarded(site, new URL(inbox.url), { headers: {}, body: "" }, patienceMs);
  inbox.answerWith((response) => void response.writeHead(429).write("x".repeat(1_000_000)), hang);
  expect(await post()).toMatchObject({ status: 429, body: "x".repeat(4096) });
  expect(await post(50)).toBe("timedOut");
});

test("a match's channel hears each thing once, though its players have added it too", async () => {
  const [ann, bob] = [await person(), await person()];
  const inbox = listener.inbox();
  const { id: matchId, inviteCode } = await openMatch(ann);
  await ann.api.notify.setMatchChannel.mutate({ matchId, url: inbox.url, format: "json" });
  for (const player of [ann, bob]) await addWebhook(player, "json", inbox);
  const { you, turn } = await bob.api.match.join.mutate({ inviteCode });
  const [first, second] = you === turn ? [bob, ann] : [ann, bob];
  await drain();
  await advance(MINUTE);
  await drain();
  await passTurn(first, matchId);
  await advance(MINUTE);
  await drain();
  await second.api.match.resign.mutate({ id: matchId });
  await drain();
  expect(titlesIn(inbox)).toEqual(
    [
      `Platypus with ${first.name} and ${second.name} has started`,
      `It is ${first.name}'s turn in Platypus`,
      `It is ${second.name}'s turn in Platypus`,
      `Platypus result: ${first.name} won`,
    ].sort(),
  );
  expect(facesIn(inbox.received.map(({ text }) => text))).toEqual([]);
});

test("a match's channel is for its players to see, and for its adder or the host to change", async () => {
  const [host, bob, cy, outsider] = [await person(), await person(), await person(), await person()];
  const { id: matchId } = await seat([host, bob, cy]);
  const inbox = listener.inbox();
  const input = { matchId, url: inbox.url, format: "json" };
  const { id } = await bob.api.notify.setMatchChannel.mutate(input);
  expect(await cy.api.notify.matchChannel.query({ matchId })).toMatchObject({
    canChange: false,
    channel: { addedBy: bob.name },
  });
  await expect(outsider.api.notify.matchChannel.query({ matchId })).rejects.toThrow("no such match");
  for (const name of ["setMatchChannel", "testMatchChannel", "removeMatchChannel"]) {
    await expect(cy.api.notify[name].mutate(input)).rejects.toThrow("Only whoever added this channel");
    await expect(outsider.api.notify[name].mutate(input)).rejects.toThrow("no such match");
  }
  expect(await host.api.notify.testMatchChannel.mutate({ matchId })).toMatchObject({ outcome: "delivered" });

  await (await person({ admin: true })).api.admin.cancelMatch.mutate({ id: matchId });
  await settle();
  expect(titlesIn(inbox)).toEqual(["A test from Afterimage", "The Platypus match was cancelled"]);
  const isKeptAfter = async (days) => {
    await pruneChannels({ ...site, now: () => new Date(site.now().getTime() + days * DAY) });
    return (await site.db.endpoint.count({ where: { id } })) === 1;
  };
  expect([await isKeptAfter(6), await isKeptAfter(8)]).toEqual([true, false]);
});

test("an announcement goes if its transaction commits, and admins see it fail and can retry it", async () => {
  const boss = await person({ admin: true });
  const inbox = listener.inbox();
  await setSharedChannel(site.db, "group:1", await prepareWebhook(site, boss, { url: inbox.url, format: "json" }));
  const news = { title: message("channels:test.title"), lines: [], path: "/" };
  const rolledBack = transact(site, (tx) =>
    announce(site, tx, "group:1", news).then(() => Promise.reject(new Error("No"))),
  );
  await expect(rolledBack).rejects.toThrow("No");
  inbox.answerWith(answer(503));
  await transact(site, (tx) => announce(site, tx, "group:1", news));
  await settle();
  const { queues, services } = await boss.api.admin.channelQueues.query();
  expect(queues.find(({ name }) => name === "shared")).toMatchObject({
    waiting: 1,
    failing: 1,
    failures: [{ to: boss.name, error: `${listener.host}: The service had a fault (503).` }],
  });
  expect(services.find(({ format }) => format === "json").failing).toBeGreaterThan(0);
  await boss.api.admin.retryChannelQueue.mutate({ name: "shared" });
  await advance(MINUTE);
  expect(inbox.received).toHaveLength(2);
  expect(testSite.logged.join()).not.toContain("/hooks/secret");
});
