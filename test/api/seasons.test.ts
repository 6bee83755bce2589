import { afterAll, expect, test } from "vitest";
import { advanceSeason } from "@/server/clubs/seasons/advance-season";
import { tendClubs } from "@/server/clubs/tend-clubs";
import { DAY, HOUR } from "@/server/platform/time";
import { PASSWORD, signUp } from "../support/accounts";
import { newClub, startSeason } from "../support/clubs";
import { startListener } from "../support/listener";
import { addOneTurnRuleset, passTurn } from "../support/matches";
import { shareSite } from "../support/site";

const listener = await startListener();
afterAll(listener.close);
const chat = listener.inbox();

const testSite = await shareSite({ OUTBOUND_ALLOW: new URL(chat.url).host });
const { site, advance } = testSite;
const admin = await testSite.person({ admin: true });
const table = ({ standings }) => standings.map(({ name, points, rank }) => [name, points, rank]);
const resultsOf = ({ pairings }) => pairings.map(({ result }) => result);

test("a league runs itself once, however many try, and its channel hears each thing once", async () => {
  const club = await newClub(testSite, 3);
  await club.organiser.api.club.addChannel.mutate({ id: club.id, url: chat.url, format: "json" });
  const season = await startSeason(testSite, club);
  expect(await season.get()).toMatchObject({ status: "playing", rounds: 3, ruleset: { name: "Balanced" } });
  for (const _ of [1, 2, 3]) {
    const [match, ...more] = await season.running();
    expect(more).toEqual([]);
    expect(await match.first.api.match.get.query({ id: match.id })).toMatchObject({
      you: 0,
      turn: 0,
      origin: "season",
      noShow: "forfeit",
    });
    const second = match.players.find((player) => player !== match.first).api.match;
    expect(await second.get.query({ id: match.id })).toMatchObject({ canGiveTime: false });
    await expect(second.giveTime.mutate({ id: match.id })).rejects.toThrow("others are waiting");
    await club.members.findLast((member) => match.players.includes(member)).api.match.resign.mutate({ id: match.id });
    await Promise.all([1, 2, 3].map(() => advanceSeason(site, season.id)));
  }
  const ended = await season.get();
  const [ann, bob, cy] = club.members.map(({ name }) => name);
  expect([ended.status, ended.matches.length, table(ended)]).toEqual([
    "finished",
    3,
    [
      [ann, 4, 1],
      [bob, 2, 2],
      [cy, 0, 3],
    ],
  ]);
  expect((await club.organiser.api.club.get.query({ id: club.id })).pastSeasons).toMatchObject([{ winners: [ann] }]);
  // An address takes one message at a time, and the next waits for the clock.
  while ((await site.db.job.count({ where: { kind: "announcement", failedAt: null } })) > 0) await advance(HOUR);
  const heard = chat.received.flatMap(({ text }) => /season 1: ([a-z ]+ round \d)/.exec(text)?.[1] ?? []);
  const expected = [1, 2, 3].flatMap((round) =>
    ["pairings for", "a result in", round < 3 ? "standings after" : "final standings after"].map(
      (news) => `${news} round ${round}`,
    ),
  );
  expect(heard.sort()).toEqual(expected.sort());
});

test("members step out before the start, and entrants are fixed by it", async () => {
  const { id: clubId, inviteCode, organiser, members } = await newClub(testSite, 3);
  const { id } = await organiser.api.season.create.mutate({ clubId, game: "cascade", format: "league", rounds: 9 });
  for (const { api } of members.slice(1)) await api.season.setEntered.mutate({ id, isEntered: false });
  await expect(organiser.api.season.start.mutate({ id })).rejects.toThrow("at least two");
  await members[1].api.season.setEntered.mutate({ id, isEntered: true });
  await organiser.api.club.setMember.mutate({ id: clubId, userId: members[1].id, isHelped: true });
  await Promise.all([1, 2].map(() => organiser.api.season.start.mutate({ id })));
  await admin.api.club.join.mutate({ inviteCode });
  await expect(members[2].api.season.setEntered.mutate({ id, isEntered: true })).rejects.toThrow("entrants are fixed");
  const season = await admin.api.season.get.query({ id });
  expect([season.rounds, season.standings.length, season.matches.length, season.you]).toEqual([1, 2, 1, null]);
  const match = await organiser.api.match.resign.mutate({ id: season.matches[0].id });
  expect(match.players.filter((player) => player.hasOpenRecall).map(({ name }) => name)).toEqual([members[1].name]);
  expect(table(await admin.api.season.get.query({ id }))[0]).toEqual([members[1].name, 2, 1]);
});

test("a knockout gives byes, and replays a tie with the seats swapped", async () => {
  const club = await newClub(testSite, 3);
  const season = await startSeason(testSite, club, {
    format: "knockout",
    rulesetId: await addOneTurnRuleset(testSite),
  });
  const [tied] = await season.running();
  await passTurn(tied.first, tied.id);
  expect(await season.running()).toMatchObject([{ first: { id: tied.second.id } }]);
  const ended = await season.playOut();
  expect(resultsOf(ended).slice(0, 2)).toEqual(["bye", "tie"]);
  expect([ended.status, ended.standings.map(({ rank }) => rank)]).toEqual(["finished", [1, 2, 3]]);
  expect(ended.entrants.filter(({ isWinner }) => isWinner)).toMatchObject([{ name: club.organiser.name }]);
});

test("a no-show forfeits unrated, and two in a row are struck from the table", async () => {
  const club = await newClub(testSite, 4);
  const absent = club.members[3];
  const season = await startSeason(testSite, club);
  for (const round of [1, 2]) {
    for (const { id, first, players } of await season.running()) {
      if (!players.includes(absent)) await first.api.match.resign.mutate({ id });
      else if (first !== absent) await passTurn(first, id);
    }
    const [{ id }] = await season.running();
    await advance(3 * DAY);
    expect(await absent.api.match.get.query({ id })).toMatchObject({ status: "finished", isRated: false });
    const { entrants, you } = await season.get(absent);
    expect(entrants[you].hasWithdrawn).toBe(round === 2);
  }
  const { status, standings } = await season.playOut();
  expect([status, standings.length, standings.reduce((sum, { points }) => sum + points, 0)]).toEqual([
    "finished",
    3,
    6,
  ]);
});

test("at a live pace, two who never say ready both forfeit", async () => {
  const season = await startSeason(testSite, await newClub(testSite, 2), { format: "knockout", turnSeconds: 60 });
  await advance(DAY);
  const ended = await season.get();
  expect([ended.status, resultsOf(ended), ended.entrants.some(({ isWinner }) => isWinner)]).toEqual([
    "finished",
    ["bothLost"],
    false,
  ]);
});

test.each([
  ["withdrawing", ({ leaver, id }) => leaver.api.season.withdraw.mutate({ id })],
  ["leaving the club", ({ leaver, club }) => leaver.api.club.leave.mutate({ id: club.id })],
  ["removal", ({ leaver, club }) => club.organiser.api.club.remove.mutate({ id: club.id, userId: leaver.id })],
  ["suspension", ({ leaver }) => admin.api.admin.changeUser.mutate({ id: leaver.id, change: "suspend" })],
  ["deletion", ({ leaver }) => leaver.api.settings.deleteAccount.mutate({ password: PASSWORD })],
])("after half their matches, %s forfeits the rest at once", async (_way, leave) => {
  const leaver = await signUp(testSite);
  const club = await newClub(testSite, 3, [leaver]);
  const season = await startSeason(testSite, club);
  await season.playRound();
  await season.playRound();
  await leave({ leaver, club, id: season.id });
  expect(await season.running()).toHaveLength(1);
  const ended = await season.playOut();
  expect([ended.status, ended.standings.map(({ points }) => points)]).toEqual(["finished", [6, 4, 2, 0]]);
  expect(ended.pairings.filter(({ forfeited }) => forfeited.length > 0)).toHaveLength(1);
});

test("an organiser who deletes their account hands the club on, and is struck from the table", async () => {
  const founder = await signUp(testSite);
  const heir = await testSite.person();
  const club = await newClub(testSite, 0, [founder, heir]);
  const season = await startSeason(testSite, club);
  await founder.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect(await season.get(heir)).toMatchObject({
    status: "finished",
    isOrganiser: true,
    standings: [{ name: heir.name, points: 0 }],
  });
});

test.each([
  ["league", [1, 1]],
  ["knockout", [1, 2]],
])("in a %s, two with a block between them get no match", async (format, ranks) => {
  const club = await newClub(testSite, 2);
  await club.members[1].api.people.setBlocked.mutate({ userId: club.organiser.id, blocked: true });
  const ended = await (await startSeason(testSite, club, { format })).get();
  expect([ended.status, ended.matches, resultsOf(ended)]).toEqual(["finished", [], ["unplayed"]]);
  expect(ended.standings.map(({ rank }) => rank)).toEqual(ranks);
});

test("a round waits for a vacation, and no longer", async () => {
  const season = await startSeason(testSite, await newClub(testSite, 2));
  const [{ first }] = await season.running();
  await first.api.settings.startVacation.mutate({ days: 5 });
  await advance(7 * DAY);
  expect((await season.get()).status).toBe("playing");
  await advance(DAY);
  expect(resultsOf(await season.get())).toEqual(["secondWon"]);
});

test("a cancelled or broken match is replayed once, and then counts as a tie", async () => {
  const season = await startSeason(testSite, await newClub(testSite, 2));
  await admin.api.admin.cancelMatch.mutate({ id: (await season.running())[0].id });
  const [{ id }] = await season.running();
  await site.db.match.update({ where: { id }, data: { brokenAt: site.now() } });
  await advance(HOUR);
  await tendClubs(site);
  const ended = await season.get();
  expect([ended.status, resultsOf(ended), ended.standings.map(({ points }) => points)]).toEqual([
    "finished",
    ["unplayed", "unplayed"],
    [1, 1],
  ]);
});

test("on the same deal a round closes at its time, whoever has played, and only entrants play", async () => {
  const club = await newClub(testSite, 3);
  const season = await startSeason(testSite, club, { format: "sameDeal", game: "cascade", rounds: 5 });
  await admin.api.club.join.mutate(club);
  const [{ code }] = (await season.get()).deals;
  await expect(admin.api.challenge.play.mutate({ code })).rejects.toThrow("only those who are entered");
  for (const { api } of club.members.slice(0, 2))
    await api.match.resign.mutate(await api.challenge.play.mutate({ code }));
  await site.db.attempt.updateMany({ where: { userId: club.organiser.id }, data: { score: 10 } });
  await advance(7 * DAY);
  expect((await season.get()).round).toBe(2);
  await club.organiser.api.season.shorten.mutate({ id: season.id });
  await advance(7 * DAY);
  const ended = await season.get();
  expect([ended.status, table(ended)]).toEqual([
    "finished",
    club.members.map(({ name }, index) => [name, 2 - index, index + 1]),
  ]);
});

test("entrants are told of a round on the same deal, and find it among their challenges", async () => {
  const club = await newClub(testSite, 3);
  const [ann, bob, cy] = club.members;
  await bob.api.mail.changePreferences.mutate({ kinds: { turn: "never" } });
  const { id } = await ann.api.season.create.mutate({ clubId: club.id, game: "cascade", format: "sameDeal" });
  await cy.api.season.setEntered.mutate({ id, isEntered: false });
  const [{ code }] = (await ann.api.season.start.mutate({ id })).deals;
  expect(await Promise.all(club.members.map(({ email }) => testSite.inbox(email)))).toMatchObject([
    [{ subject: expect.stringMatching(/season 1: round 1 is open$/), link: `${site.url}/c/${code}` }],
    [],
    [],
  ]);
  const round = { code, season: { id, number: 1, round: 1 } };
  expect(await Promise.all([bob, cy].map(({ api }) => api.challenge.list.query({})))).toMatchObject([[round], []]);
  expect(await bob.api.challenge.get.query({ code })).toMatchObject(round);

  await bob.api.match.resign.mutate(await bob.api.challenge.play.mutate({ code }));
  const views = await Promise.all([ann, bob].map(({ api }) => api.season.get.query({ id })));
  expect(views.map(({ hasPlayedDeal }) => hasPlayedDeal)).toEqual([false, true]);
});

test("the CSV files hold the tables, and no name can pass for a formula", async () => {
  const club = await newClub(testSite, 1, [await testSite.person({ name: "-1-Ann" })]);
  const season = await startSeason(testSite, club);
  await season.playOut();
  const { name, api } = club.organiser;
  const read = async (sheet) => (await api.season.export.query({ id: season.id, sheet })).csv.split("\r\n");
  expect((await read("standings")).slice(1)).toEqual([`1,${name},2,0,1,1,no`, "2,'-1-Ann,0,0,1,0,no", ""]);
  expect(await read("crossTable")).toEqual([`\ufeffName,${name},'-1-Ann,Points`, `${name},,2,2`, "'-1-Ann,0,,0", ""]);
  expect((await read("pairings"))[1]).toMatch(new RegExp(`^1,1,1,.*Won,${name},no$`));
});
