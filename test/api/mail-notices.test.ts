import { expect, onTestFinished, test } from "vitest";
import { delivery, handleChannel } from "@/server/notifications/channel";
import { channels } from "@/server/notifications/channels";
import { startWorker } from "@/server/platform/jobs/worker";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { enter, signUp } from "../support/accounts";
import { facesIn, openMatch, passTurn, playRound, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, mail, person, inbox, advance, signedOut } = testSite;

const lettersTo = async ({ email }, subject) => (await inbox(email)).filter((letter) => subject.test(letter.subject));

/** A player with an API token is always ready, so the clock waits for the host, who has a cookie. */
async function liveTable(hostSeat, turnSeconds) {
  for (;;) {
    const [host, joiner] = [await signUp(testSite), await person()];
    const { id, players } = await seat([host, joiner], { turnSeconds });
    if (players[hostSeat] === host) return { id, host, joiner };
  }
}

test.each([0, 1])("at a live pace, a player in seat %i who is not ready is told to say so, once", async (hostSeat) => {
  const { host, joiner } = await liveTable(hostSeat, 60);
  await advance(MINUTE);
  expect(await lettersTo(host, /turn|ready/)).toMatchObject([
    {
      subject: `Say that you are ready for Platypus with ${joiner.name}`,
      text: expect.stringContaining("with 1 minute for each turn"),
    },
  ]);
  expect(await lettersTo(joiner, /turn|ready/)).toEqual([]);
});

test("a mover who has been waiting is told when the clock starts, in time to play", async () => {
  const { id, host, joiner } = await liveTable(1, 60);
  await advance(HOUR);
  await host.api.match.ready.mutate({ id });
  await advance(15 * SECOND);
  expect(await lettersTo(joiner, /^Your turn/)).toMatchObject([{ text: expect.stringContaining("about 1 minute to") }]);
});

test("both players hear of a match that was cancelled because one never came", async () => {
  const { host, joiner } = await liveTable(1, 600);
  await advance(DAY);
  expect(await lettersTo(joiner, /cancelled/)).toMatchObject([
    { subject: `Platypus with ${host.name} was cancelled`, text: expect.stringContaining("Nobody has lost") },
  ]);
  expect(await lettersTo(host, /cancelled/)).toHaveLength(1);
});

test("a turn that is announced twice within the delay makes one plain email", async () => {
  const { id, host, joiner } = await liveTable(1, 600);
  await host.api.match.ready.mutate({ id });
  await advance(MINUTE);
  expect(await lettersTo(joiner, /turn|ready/)).toMatchObject([{ subject: `Your turn in Platypus with ${host.name}` }]);
  expect(await lettersTo(host, /turn|ready/)).toEqual([]);
});

test("one of three who runs out of time is told at the time, and nobody else is", async () => {
  const table = await seat([await person(), await person(), await person()], { turnSeconds: 3600 });
  await playRound(table);
  await advance(HOUR);
  expect(await table.second.api.match.get.query({ id: table.id })).toMatchObject({ status: "playing" });
  const told = await Promise.all(table.players.map((player) => lettersTo(player, /^You ran out of time/)));
  expect(told.map((letters) => letters.length)).toEqual([1, 0, 0]);
});

test("those who had a seat are told why a match was cancelled, but not whoever did it", async () => {
  const [host, bob, boss] = [await person(), await person(), await person({ admin: true })];
  const reasons = async (player) => (await lettersTo(player, /cancelled/)).map(({ text }) => text.split("\n")[0]);
  const { id, inviteCode } = await openMatch(host, { seats: 3 });
  await bob.api.match.join.mutate({ inviteCode });
  await host.api.match.cancel.mutate({ id });
  expect([await reasons(host), await reasons(bob)]).toEqual([[], ["The host called it off before it started."]]);

  const broken = await seat([host, bob]);
  await testSite.settle();
  await site.db.match.update({ where: { id: broken.id }, data: { engineVersion: 999 } });
  await boss.api.admin.cancelMatch.mutate({ id: broken.id });
  await openMatch(host);
  await advance(30 * DAY);
  expect(await reasons(host)).toEqual([
    expect.stringMatching(/^An admin/),
    expect.stringMatching(/^Its seats were not filled/),
  ]);
});

test("somebody whom an admin adds is told how to sign in", async () => {
  const { name, email } = newIdentity();
  await (await person({ admin: true })).api.admin.addUser.mutate({ name, email });
  expect(await mail.next(email)).toMatchObject({ link: `${site.url}/sign-in`, text: expect.stringContaining(name) });
});

test("another channel reaches each device of a guest, under the same choices, while the mail server is down", async () => {
  const sent = [];
  const retries = { firstWaitMs: SECOND, longestWaitMs: MINUTE, giveUpAfterMs: DAY };
  const pager = {
    kind: { name: "pager", schema: delivery, concurrency: 1, timeLimitMs: MINUTE, retries },
    findTargets: async (_site, { provenUserId }) => (provenUserId === guest.id ? ["phone", "laptop"] : []),
    send: async (_site, { payload }, { t }, news) =>
      void sent.push(`${payload.target}: ${news.map(({ title }) => t(title))}`),
  };
  const host = await person();
  const { id, inviteCode } = await openMatch(host);
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({ name: "Gus" }));
  await site.db.user.update({ where: { id: guest.id }, data: { mailPreferences: { kinds: { start: "never" } } } });
  channels.push(pager);
  const worker = startWorker(site, [handleChannel(pager)]);
  mail.misbehave("refuse");
  onTestFinished(() => {
    channels.pop();
    mail.recover();
    return worker.stop();
  });

  const { you } = await guest.api.match.join.mutate({ inviteCode });
  if (you !== 0) await passTurn(host, id);
  await advance(MINUTE);
  const title = `Your turn in Platypus with ${host.name}`;
  await expect.poll(() => sent.toSorted()).toEqual([`laptop: ${title}`, `phone: ${title}`]);
});

test("none of these emails holds a face", () => {
  expect(mail.messages.length).toBeGreaterThan(0);
  expect(facesIn(mail.messages)).toEqual([]);
});
