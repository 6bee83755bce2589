import { expect, test } from "vitest";
import { tendClubs } from "@/server/clubs/tend-clubs";
import { DAY } from "@/server/platform/time";
import { enter, PASSWORD, signUp } from "../support/accounts";
import { request, times } from "../support/calls";
import { newClub, startSeason } from "../support/clubs";
import { dumpTables } from "../support/database";
import { concede } from "../support/matches";
import { procedures } from "../support/procedures";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, url, person, signedOut } = testSite;
const admin = await person({ admin: true });
const guest = async (name?: string) => enter(testSite, await signedOut.account.enterAsGuest.mutate({ name }));
const organisersOf = async ({ api }, id) =>
  (await api.club.get.query({ id })).members.filter((one) => one.isOrganiser).map(({ name }) => name);

test("a guest joins by the link once they have a name, and takes their place along on signing up", async () => {
  const club = await newClub(testSite, 1);
  const { id, inviteCode } = club;
  expect(await signedOut.club.preview.query({ inviteCode })).toEqual({
    name: "Otters",
    members: 1,
    id: null,
    obstacle: null,
  });
  const gus = await guest();
  await expect(gus.api.club.join.mutate({ inviteCode })).rejects.toThrow("Give a name first");
  await gus.api.account.nameGuest.mutate({ name: "Gus" });
  expect(await gus.api.club.join.mutate({ inviteCode: ` ${url}/clubs/join/${inviteCode} ` })).toEqual({ id });
  const season = await startSeason(testSite, club);
  const [match] = (await season.get()).matches;

  const account = await signUp(testSite, {}, gus);
  expect(await account.api.club.list.query()).toEqual([{ id, name: "Otters", members: 2, isPlaying: true }]);
  await club.organiser.api.match.resign.mutate({ id: match.id });
  expect((await season.get(account)).standings[0]).toMatchObject({ name: account.name, points: 2, rank: 1 });
});

test("to an outsider, even an admin, a club and its seasons do not exist", async () => {
  const club = await newClub(testSite, 2);
  const season = await startSeason(testSite, club);
  const [match] = await season.running();
  const before = await dumpTables(site);
  const open = /\.(preview|join|list|defaultRuleset|ofMatch)$|club\.create/;
  for (const { name, type } of procedures.filter(({ name }) => /^(club|season)\./.test(name) && !open.test(name))) {
    const isClub = name.startsWith("club.");
    const rest = { name: "Mine", userId: club.organiser.id, game: "platypus", isEntered: false, url: `${url}/hook` };
    const input = { ...rest, id: isClub ? club.id : season.id, clubId: club.id, format: isClub ? "json" : "league" };
    const { error } = await (await request(url, type, name, input, admin.headers)).json();
    expect([name, error?.data.code]).toEqual([name, "NOT_FOUND"]);
  }
  expect(await admin.api.season.ofMatch.query({ matchId: match.id })).toBeNull();
  expect(await match.first.api.season.ofMatch.query({ matchId: match.id })).toMatchObject({ id: season.id, round: 1 });
  expect(await dumpTables(site)).toBe(before);
});

test("only organisers manage it, and somebody removed stays out until the link is renewed", async () => {
  const { id, inviteCode, organiser, members } = await newClub(testSite, 2);
  const { api, id: userId } = members[1];
  for (const attempt of [
    () => api.club.renewLink.mutate({ id }),
    () => api.club.setMember.mutate({ id, userId, isOrganiser: true }),
    () => api.club.remove.mutate({ id, userId: organiser.id }),
    () => api.club.removeChannel.mutate({ id }),
    () => api.season.create.mutate({ clubId: id, game: "platypus", format: "league" }),
  ]) {
    await expect(attempt()).rejects.toThrow("Only an organiser");
  }
  await organiser.api.club.remove.mutate({ id, userId });
  await expect(api.club.join.mutate({ inviteCode })).rejects.toThrow("removed you");
  const renewed = await organiser.api.club.renewLink.mutate({ id });
  await expect(api.club.join.mutate({ inviteCode })).rejects.toThrow("does not work");
  expect(await api.club.join.mutate(renewed)).toEqual({ id });
});

test("a club is never left without an organiser, and goes with its last member", async () => {
  const { id, organiser, members } = await newClub(testSite, 5);
  await expect(organiser.api.club.setMember.mutate({ id, userId: organiser.id, isOrganiser: false })).rejects.toThrow(
    "needs an organiser",
  );
  for (const [index, { id: userId }] of members.entries()) {
    await site.db.clubMember.updateMany({ where: { userId }, data: { joinedAt: new Date(index) } });
  }
  const [, second, third, fourth, last] = members;
  await organiser.api.club.leave.mutate({ id });
  expect(await organisersOf(last, id)).toEqual([second.name]);
  await testSite.site.db.user.deleteMany({ where: { id: second.id } });
  await tendClubs(site);
  expect(await organisersOf(last, id)).toEqual([third.name]);
  await admin.api.admin.changeUser.mutate({ id: third.id, change: "suspend" });
  expect(await organisersOf(last, id)).toContain(fourth.name);
  await fourth.api.club.remove.mutate({ id, userId: third.id });
  await Promise.all([fourth, last].map(({ api }) => api.club.leave.mutate({ id })));
  expect(await site.db.club.count({ where: { id } })).toBe(0);
});

test("of two who ask for the last of 200 places, one gets it", async () => {
  const { id: clubId, inviteCode } = await newClub(testSite, 1);
  const ids = Array.from({ length: 198 }, (_, index) => `filler${index}`);
  await site.db.user.createMany({ data: ids.map((id) => ({ id, name: id, nameKey: id, createdAt: site.now() })) });
  await site.db.clubMember.createMany({ data: ids.map((userId) => ({ clubId, userId, joinedAt: site.now() })) });
  const answers = await Promise.allSettled(
    [await person(), await person()].map(({ api }) => api.club.join.mutate({ inviteCode })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await signedOut.club.preview.query({ inviteCode })).obstacle).toBe("This club is full: it has 200 members.");
});

test("its page has the tables opened for it, no private one, and the reader's records", async () => {
  const { id, organiser, members } = await newClub(testSite, 2);
  const other = members[1];
  await concede(other, organiser);
  await other.api.match.create.mutate({ game: "platypus", seats: 2 });
  const table = await other.api.club.openTable.mutate({ id, game: "cascade" });
  const club = await organiser.api.club.get.query({ id });
  expect(club.tables).toMatchObject([{ id: table.id, host: other.name, freeSeats: 1, isYours: false }]);
  expect(club.members[1].record).toEqual({ won: 1, shared: 0, lost: 0 });
  await organiser.api.match.join.mutate(club.tables[0]);
  expect((await organiser.api.club.get.query({ id })).tables).toEqual([]);
});

test("a name is tidied, and an empty or long one is refused", async () => {
  const { id } = await admin.api.club.create.mutate({ name: "  Class\n4b \u202e🦦 " });
  expect((await admin.api.club.get.query({ id })).name).toBe("Class 4b 🦦");
  for (const name of ["\u200b", "x".repeat(61)])
    await expect(admin.api.club.create.mutate({ name })).rejects.toThrow("1 to 60");
});

const signInFrom = async (browser, { name }) =>
  enter(testSite, await signedOut.account.signIn.mutate({ login: name, password: PASSWORD }), browser);

test("an account that was removed does not get back in by joining as a guest and signing in", async () => {
  const [ann, gus] = [await signUp(testSite), await guest("Gus")];
  const { id, inviteCode, organiser } = await newClub(testSite, 1, [ann]);
  await organiser.api.club.remove.mutate({ id, userId: ann.id });
  await gus.api.club.join.mutate({ inviteCode });
  await signInFrom(gus, ann);
  expect((await organiser.api.club.get.query({ id })).members).toMatchObject([{ name: organiser.name }]);
});

test("a guest brings only the clubs that the account has room for", async () => {
  const [ann, gus] = [await signUp(testSite), await guest("Gus")];
  const ids = times(49, (index) => `club${index}`);
  await site.db.club.createMany({ data: ids.map((id) => ({ id, name: id, inviteCode: id, createdAt: site.now() })) });
  await site.db.clubMember.createMany({
    data: ids.map((clubId) => ({ clubId, userId: ann.id, isOrganiser: true, joinedAt: site.now() })),
  });
  await newClub(testSite, 1, [gus]);
  await newClub(testSite, 1, [gus]);
  await signInFrom(gus, ann);
  expect(await site.db.clubMember.count({ where: { userId: ann.id } })).toBe(50);
});

test.each([
  ["signs out", ({ api }) => api.account.signOutEverywhere.mutate()],
  ["stays away for 30 days", () => testSite.advance(DAY)],
])("a club gets another organiser when its only one is a guest who %s", async (_how, go) => {
  const [gus, ann] = [await guest("Gus"), await person()];
  const { id, inviteCode, organiser } = await newClub(testSite, 1, [gus]);
  await organiser.api.club.leave.mutate({ id });
  await ann.api.club.join.mutate({ inviteCode });
  await testSite.advance(29 * DAY);
  await tendClubs(site);
  expect(await organisersOf(ann, id)).toEqual([gus.name]);
  await go(gus);
  await tendClubs(site);
  expect(await organisersOf(ann, id)).toContain(ann.name);
});
