import { afterAll, expect, onTestFinished, test } from "vitest";
import { DAY } from "@/server/platform/time";
import { newGuest } from "../support/guests";
import { startListener } from "../support/listener";
import { facesIn, move, newTable, openMatch, passTurn, seat } from "../support/matches";
import { shareSite, startSite } from "../support/site";

const listener = await startListener();
afterAll(listener.close);
const testSite = await shareSite({ OUTBOUND_ALLOW: listener.host });
const { person, inbox, advance } = testSite;

const nudge = ({ api }, id) => api.seat.nudge.mutate({ id });
const nudgesTo = async ({ email }) => (await inbox(email)).filter(({ subject }) => /is waiting for you/.test(subject));

test("a player is nudged once a turn, whoever asks, and again in their next turn", async () => {
  const { id, players } = await seat([await person(), await person(), await person()]);
  const [mover, ...others] = players;
  await move(mover, id, { type: "reveal", cell: 0 });
  const results = await Promise.all([...others, ...others].map((other) => nudge(other, id)));
  expect(results.filter(({ isRepeat }) => !isRepeat)).toEqual([{ name: mover.name, reach: "now", isRepeat: false }]);
  await move(mover, id, { type: "reveal", cell: 1 }).then(() => nudge(others[0], id));
  const sent = await nudgesTo(mover);
  expect(sent).toHaveLength(1);
  expect(sent[0].link).toBe(`${testSite.site.url}/m/${id}`);
  expect(facesIn(sent)).toEqual([]);

  await move(mover, id, { type: "pass" });
  for (const other of others) await passTurn(other, id);
  expect(await nudge(others[1], id)).toMatchObject({ isRepeat: false });
  expect((await nudgesTo(mover))[1].subject).toBe(`${others[1].name} is waiting for you in Platypus`);
});

test("it goes through each of the mover's channels", async () => {
  const { id, first, second } = await newTable(testSite);
  await testSite.settle();
  const hook = listener.inbox();
  await first.api.notify.addWebhook.mutate({ url: hook.url, format: "json" });
  await nudge(second, id);
  expect(await nudgesTo(first)).toHaveLength(1);
  expect(hook.received.map(({ text }) => JSON.parse(text).data.title)).toEqual([
    `${second.name} is waiting for you in Platypus`,
  ]);
});

test.each([
  [
    "has turned reminders off",
    "none",
    ({ api }) => api.mail.changePreferences.mutate({ kinds: { reminder: "never" } }),
  ],
  ["has unsubscribed", "none", ({ api }) => api.mail.set.mutate({ wanted: false })],
  ["has blocked the sender", "none", ({ api }, { id }) => api.people.setBlocked.mutate({ userId: id, blocked: true })],
  ["wants a digest", "later", ({ api }) => api.mail.changePreferences.mutate({ kinds: { reminder: "digest" } })],
])("for a mover who %s, the reach is %s", async (_name, reach, choose) => {
  const { id, first, second } = await newTable(testSite);
  await choose(first, second);
  expect(await nudge(second, id)).toMatchObject({ reach });
  expect(await nudgesTo(first)).toEqual([]);
  if (reach !== "later") return;
  await advance(DAY);
  expect(await nudgesTo(first)).toHaveLength(1);
});

test("one that was held is dropped once the turn has been taken", async () => {
  const { id, first, second } = await newTable(testSite);
  await first.api.mail.changePreferences.mutate({ kinds: { reminder: "digest" } });
  await nudge(second, id);
  await passTurn(first, id);
  await passTurn(second, id);
  await advance(DAY);
  expect(await nudgesTo(first)).toEqual([]);
});

test("a guest with no channel cannot be reached, nor can anybody by email without a mail server", async () => {
  const { id, second } = await seat([await newGuest(testSite), await newGuest(testSite)]);
  expect(await nudge(second, id)).toMatchObject({ reach: "none" });

  const local = await startSite({ SMTP_URL: undefined });
  onTestFinished(local.stop);
  const table = await newTable(local);
  expect(await nudge(table.second, table.id)).toMatchObject({ reach: "none" });
});

test("only a player can nudge, and only another person who is awaited and not on vacation", async () => {
  const { id, first, second } = await newTable(testSite, { isPublic: true });
  await expect(nudge(first, id)).rejects.toThrow("nobody to nudge");
  await expect(nudge(await person(), id)).rejects.toMatchObject({ data: { code: "FORBIDDEN" } });
  await expect(nudge(first, (await openMatch(first)).id)).rejects.toThrow("nobody to nudge");
  await expect(nudge(first, (await openMatch(first, { bots: ["novice"] })).id)).rejects.toThrow("nobody to nudge");
  await testSite.site.db.user.update({
    where: { id: first.id },
    data: { vacationUntil: new Date(testSite.site.now().getTime() + DAY) },
  });
  await expect(nudge(second, id)).rejects.toThrow("is on vacation");
});
