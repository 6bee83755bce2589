import { expect, test } from "vitest";
import { answerTo, tally } from "../support/calls";
import { concede, facesIn, move, newTable, openMatch, passTurn, playWithBots, QUICK, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, signedOut } = testSite;

test.each([{ game: "platypus", rulesetId: QUICK }, { game: "cascade" }])(
  "a bot plays %j to the end, unrated and with no start or result email",
  async (options) => {
    const ann = await person();
    const { id, you, players } = await openMatch(ann, { ...options, bots: ["sharp"] });
    expect(players[1 - you]).toMatchObject({ name: "Raven (bot)", isBot: true });
    expect(await playWithBots(testSite, id, you === 0 ? [ann, null] : [null, ann])).toMatchObject({
      status: "finished",
      isRated: false,
    });
    const entries = await site.db.logEntry.findMany({ where: { matchId: id }, orderBy: { revision: "asc" } });
    const pauses = entries
      .slice(1)
      .flatMap(({ seat, at, version }, index) => (seat === you || version === null ? [] : at - entries[index].at));
    expect(Math.min(...pauses)).toBeGreaterThanOrEqual(350);
    expect((await testSite.inbox(ann.email)).filter(({ subject }) => !/^Your turn/.test(subject))).toEqual([]);
  },
);

test("the host can seat a bot, remove a player and renew the link, and nobody else can", async () => {
  const [host, bob] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 4 });
  await bob.api.match.join.mutate({ inviteCode });
  const { players } = await host.api.match.addBot.mutate({ id, strength: "novice" });
  const { match } = bob.api;
  const attempts = [
    match.addBot.mutate({ id, strength: "novice" }),
    match.renewLink.mutate({ id }),
    match.remove.mutate({ id, key: 0 }),
  ];
  expect(await tally(attempts)).toEqual({ FORBIDDEN: 3 });
  await host.api.match.remove.mutate({ id, key: players[1].key });
  const renewed = await host.api.match.renewLink.mutate({ id });
  expect(renewed.players.map(({ name }) => name)).toEqual([host.name, "Goldfish (bot)"]);
  expect(await answerTo(match.join.mutate({ inviteCode }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(match.join.mutate({ inviteCode: renewed.inviteCode }))).toMatch(
    /^FORBIDDEN: The host has removed/,
  );
});

test("a public match is listed, joined without a link, and watched with the current turn's faces only", async () => {
  const [host, bob, onlooker] = [await person(), await person(), await person()];
  await openMatch(host);
  const { id } = await openMatch(host, { isPublic: true });
  expect((await signedOut.match.tables.query()).open.map((match) => match.id)).toEqual([id]);
  expect((await onlooker.api.match.get.query({ id })).inviteCode).toBeNull();
  const { you } = await bob.api.match.accept.mutate({ id });
  const [first, second] = you === 0 ? [bob, host] : [host, bob];
  await passTurn(first, id);
  const { events } = await move(second, id, { type: "reveal", cell: 7 });
  expect(await signedOut.match.tables.query()).toMatchObject({ open: [], playing: [{ id }] });
  expect(new Set(facesIn(await onlooker.api.match.since.query({ id })))).toEqual(new Set(facesIn(events)));
  expect(facesIn(await onlooker.api.history.replay.query({ id, eyes: 0 }))).toEqual(facesIn(events));
  const { match } = onlooker.api;
  expect(
    await tally([match.chat.query({ id }), match.say.mutate({ id, text: "Psst" }), match.resign.mutate({ id })]),
  ).toEqual({ FORBIDDEN: 3 });
});

test("both players asking for a rematch at once get one match, with the same settings", async () => {
  const [ann, bob] = [await person(), await person()];
  const id = await concede(ann, bob, { rulesetId: QUICK, recall: "recap", turnSeconds: 7200 });
  const [one, other] = await Promise.all([ann, bob].map(({ api }) => api.match.rematch.mutate({ id })));
  expect(one.id).toBe(other.id);
  expect(await ann.api.match.get.query({ id: one.id })).toMatchObject({
    status: "playing",
    ruleset: { id: QUICK },
    recall: "recap",
    turnSeconds: 7200,
  });
  expect(await ann.api.people.recentOpponents.query()).toEqual([bob.name]);
});

test("chat keeps its text and order, and counts what each player has not read", async () => {
  const { id, first, second } = await newTable(testSite);
  for (const text of ["<b>Hi</b>", " Good luck "]) await first.api.match.say.mutate({ id, text });
  const unread = async ({ api }) => (await api.match.list.query()).items[0].unread;
  expect([await unread(first), await unread(second)]).toEqual([0, 2]);
  expect(await second.api.match.chat.query({ id })).toMatchObject([
    { text: "<b>Hi</b>", name: first.name },
    { text: "Good luck" },
  ]);
  await second.api.match.readChat.mutate({ id, upTo: 99 });
  expect(await unread(second)).toBe(0);
  expect((await move(first, id, { type: "reveal", cell: 0 })).version).toBe(1);
  expect(await tally([" ", "x".repeat(501)].map((text) => first.api.match.say.mutate({ id, text })))).toEqual({
    BAD_REQUEST: 2,
  });
});

test("a block stops invitations, chat and shared tables, and does not reveal whose an address is", async () => {
  const [ann, pest] = [await person(), await person()];
  const running = await seat([ann, pest]);
  await testSite.settle();
  const letters = (await testSite.inbox(ann.email)).length;
  await ann.api.people.setBlocked.mutate({ userId: pest.id, blocked: true });

  expect(await answerTo(openMatch(pest, { invite: [ann.name] }))).toBe(`FORBIDDEN: You cannot invite ${ann.name}.`);
  await openMatch(pest, { invite: [ann.email] });
  expect((await ann.api.match.list.query({ shelf: "invited" })).items).toEqual([]);
  expect(await testSite.inbox(ann.email)).toHaveLength(letters);

  await pest.api.match.say.mutate({ id: running.id, text: "Boo" });
  expect([
    await ann.api.match.chat.query({ id: running.id }),
    (await ann.api.match.get.query({ id: running.id })).unread,
  ]).toEqual([[], 0]);

  const { id, inviteCode } = await openMatch(ann, { isPublic: true });
  expect((await pest.api.match.tables.query()).open.map((match) => match.id)).not.toContain(id);
  expect(await answerTo(pest.api.match.join.mutate({ inviteCode }))).toMatch(/^FORBIDDEN/);
  await ann.api.people.setBlocked.mutate({ userId: pest.id, blocked: false });
  expect(await answerTo(pest.api.match.join.mutate({ inviteCode }))).toBe("OK");
});

test("a report reaches the admins with what was said", async () => {
  const [{ id, first, second }, admin] = [await newTable(testSite), await person({ admin: true })];
  await second.api.match.say.mutate({ id, text: "Something rude" });
  await first.api.people.report.mutate({ userId: second.id, reason: "Rude", matchId: id });
  const { reports } = await admin.api.admin.overview.query();
  expect(reports).toMatchObject([{ by: first.name, about: second.name, quotes: ["Something rude"] }]);
  await admin.api.admin.closeReport.mutate({ id: reports[0].id });
  expect((await admin.api.admin.overview.query()).reports).toEqual([]);
});
