import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { enter, signUp } from "../support/accounts";
import { concede } from "../support/matches";
import { type Person, shareSite } from "../support/site";
import { beatGoldfish, hasClearedLevel, playWell } from "../support/skilled-play";

const testSite = await shareSite();
const { site, person, signedOut } = testSite;
const wait = () => testSite.advance(1500);

const ladderOf = async ({ api }: Person) =>
  (await api.progress.get.query()).ladders.find(({ game }) => game === "cascade");

async function clearLevel({ api }: Person, { id }: { id: string }) {
  const { version } = await playWell(api, id, wait, hasClearedLevel);
  await api.match.move.mutate({ id, version, move: { type: "nextLevel" } });
  await api.match.resign.mutate({ id });
  return id;
}

const runOnce = async (player: Person) =>
  clearLevel(player, await player.api.match.create.mutate({ game: "cascade", seats: 1 }));

test("a win climbs the ladder once, however many ask at once, and only the first win announces it", async () => {
  const ann = await person();
  expect(await ann.api.progress.nextStep.query()).toBeNull();
  const { id } = await beatGoldfish(ann.api, wait);
  // The last move only noted the match.
  expect(await site.db.achievement.count({ where: { userId: ann.id } })).toBe(0);

  const [first, second] = await Promise.all([
    ann.api.progress.rewards.query({ id }),
    ann.api.progress.rewards.query({ id }),
    ann.api.progress.nextStep.query(),
  ]);
  expect(first.ladder).toEqual({ beaten: "novice", isNew: true, next: "casual" });
  expect(second).toEqual(first);
  expect(await site.db.uncountedMatch.count({ where: { userId: ann.id } })).toBe(0);
  expect(await ann.api.progress.nextStep.query()).toEqual({ kind: "bot", game: "cascade", strength: "casual" });

  const again = await ann.api.progress.rewards.query({ id: (await beatGoldfish(ann.api, wait)).id });
  expect(again.ladder).toEqual({ beaten: "novice", isNew: false, next: "casual" });
  expect(again.badges.filter((badge) => first.badges.includes(badge))).toEqual([]);
  expect((await ladderOf(ann)).bots.map(({ earned }) => earned?.matchId)).toEqual([
    id,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a win under open recall earns nothing", async () => {
  const ann = await person();
  const { id } = await beatGoldfish(ann.api, wait, { recall: "open" });
  expect(await ann.api.progress.rewards.query({ id })).toEqual({ badges: [], ladder: null, levels: [] });
  expect(await site.db.achievement.count({ where: { userId: ann.id } })).toBe(0);
});

test("a cleared level earns stars and opens the next, whose practice earns stars but no badge", async () => {
  const ann = await person();
  const { levels } = await ann.api.progress.rewards.query({ id: await runOnce(ann) });
  expect(levels).toEqual([{ level: 1, stars: expect.toBeOneOf([1, 2, 3]), isNew: true }]);

  const id = await clearLevel(ann, await ann.api.practice.start.mutate({ game: "cascade", level: 2 }));
  const practice = await ann.api.progress.rewards.query({ id });
  expect(practice).toMatchObject({ badges: [], levels: [{ level: 2, isNew: true }] });
  const [course, ...others] = (await ann.api.progress.get.query()).courses;
  expect(others).toEqual([]);
  expect(course.stars).toEqual([levels[0].stars, practice.levels[0].stars, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(course.reached).toBe(3);
});

test("a guest's progress follows them into an account, counted or not", async () => {
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({}));
  await guest.api.progress.rewards.query({ id: await runOnce(guest) });
  await beatGoldfish(guest.api, wait);
  const member = await signUp(testSite, {}, guest);
  expect((await member.api.progress.get.query()).courses[0].stars[0]).toBeGreaterThan(0);
  expect((await ladderOf(member)).next).toBe("casual");
});

test("the migration notes earlier matches, and a long history is counted over several requests", async () => {
  const [ann, bob] = [await person(), await person()];
  for (let match = 0; match < 4; match++) await concede(bob, ann);
  await testSite.advance(1000);
  await runOnce(ann);
  await site.db.uncountedMatch.deleteMany();
  const folder = readdirSync("prisma/migrations").find((name) => name.endsWith("_progress"));
  const sql = readFileSync(`prisma/migrations/${folder}/migration.sql`, "utf8");
  await site.db.$executeRawUnsafe(sql.slice(sql.indexOf("INSERT INTO")));

  expect(await ann.api.progress.nextStep.query()).toEqual({ kind: "count" });
  const { isCounting, courses } = await ann.api.progress.get.query();
  expect(isCounting).toBe(false);
  expect(courses[0].stars[0]).toBeGreaterThan(0);
});

test("a match that cannot be played again holds up no later one", async () => {
  const ann = await person();
  await site.db.logEntry.updateMany({ where: { matchId: await runOnce(ann) }, data: { move: { type: "nextLevel" } } });
  await testSite.advance(1000);
  expect((await ann.api.progress.rewards.query({ id: await runOnce(ann) })).levels).toMatchObject([{ isNew: true }]);
});

test("an attempt at the daily earns nothing until its faces open", async () => {
  const ann = await person();
  const id = await clearLevel(ann, await ann.api.match.playDaily.mutate());
  await expect(ann.api.progress.rewards.query({ id })).rejects.toMatchObject({ data: { code: "FORBIDDEN" } });
  expect((await ann.api.progress.get.query()).courses[0].stars[0]).toBe(0);
  await testSite.advance(24 * 60 * 60 * 1000);
  expect((await ann.api.progress.get.query()).courses[0].stars[0]).toBeGreaterThan(0);
});

test("a result's card is only for a finished match that is shared or public", async () => {
  const [ann, bob] = [await person(), await person()];
  const notFound = { data: { code: "NOT_FOUND" } };
  const id = await concede(bob, ann);
  for (const api of [signedOut, ann.api]) await expect(api.history.card.query({ id })).rejects.toMatchObject(notFound);

  const { shareCode } = await ann.api.match.share.mutate({ id, isShared: true });
  expect((await signedOut.history.card.query({ id, shareCode })).players).toMatchObject([
    { name: ann.name, isWinner: true, hasLeft: false },
    { name: bob.name, isWinner: false, hasLeft: true },
  ]);
  await ann.api.match.share.mutate({ id, isShared: false });
  await expect(signedOut.history.card.query({ id, shareCode })).rejects.toMatchObject(notFound);

  const running = await ann.api.match.create.mutate({ game: "cascade", seats: 2, bots: ["novice"], isPublic: true });
  await expect(signedOut.history.card.query({ id: running.id })).rejects.toMatchObject(notFound);
  const open = await concede(bob, ann, { isPublic: true });
  expect((await signedOut.history.card.query({ id: open })).title).toBe("Platypus");
});
