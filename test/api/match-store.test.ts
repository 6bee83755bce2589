import { expect, test } from "vitest";
import { changeMatch } from "@/server/matches/store/change-match";
import { createMatch, type NewMatch } from "@/server/matches/store/create-match";
import { matchCancelled, matchFinished, matchStarted } from "@/server/matches/store/events";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { transactMatches } from "@/server/matches/store/transaction";
import { after, DAY, HOUR } from "@/server/platform/time";
import { answerTo } from "../support/calls";
import { newTable, openMatch, playToEnd, QUICK } from "../support/matches";
import { type Person, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance } = testSite;

const heard: string[] = [];
matchStarted.subscribe(site, async (_site, _tx, { match }) => void heard.push(`${match.id} started`));
matchFinished.subscribe(site, async (_site, _tx, { match }) => void heard.push(`${match.id} finished`));
matchCancelled.subscribe(site, async (_site, _tx, { matchId, cause }) => void heard.push(`${matchId} ${cause}`));
const heardOf = (id: string) => heard.filter((line) => line.startsWith(id)).map((line) => line.split(" ")[1]);

const holder = ({ id }: Person) => ({ userId: id, salt: "", isReady: false });
const create = (plan: Pick<NewMatch, "origin" | "holders"> & Partial<NewMatch>) =>
  transactMatches(site, (tx) => createMatch(site, tx, { rulesetId: QUICK, seatCount: 2, ...plan }));

test("a match with its seats filled and no host starts at once, and is played, announced and rated like any", async () => {
  const people = [await person(), await person()];
  const { id, seats, hostId } = await create({ origin: "season", holders: people.map(holder) });
  const players = seats.map(({ userId }) => people.find(({ id }) => id === userId));
  const [first, second] = players;
  expect(hostId).toBeNull();
  expect(await first.api.match.get.query({ id })).toMatchObject({
    origin: "season",
    status: "playing",
    isRated: true,
    inviteCode: null,
    players: [{ isHost: false }, { isHost: false }],
    now: site.now().toISOString(),
  });
  expect(await first.api.match.waiting.query()).toEqual([id]);
  await testSite.mail.next(second.email, /has started/);
  await playToEnd({ id, players, first, second });
  expect(heardOf(id)).toEqual(["started", "finished"]);
  expect(await site.db.ratingStep.count({ where: { matchId: id } })).toBe(2);
});

test("in a season a no-show forfeits, unrated", async () => {
  const { id } = await create({ origin: "season", holders: [holder(await person()), holder(await person())] });
  await advance(3 * DAY);
  expect(await reloadMatch(site.db, id)).toMatchObject({
    status: "finished",
    departures: [{ seat: 0, cause: "timeout" }],
    isRated: false,
  });
});

test("an attempt at a shared deal is hidden even from admins, has no chat, and ends and opens at its time", async () => {
  const [ann, admin] = [await person(), await person({ admin: true })];
  const attempt = { seed: "ab".repeat(32), key: ann.id, closesAt: after(site.now(), HOUR) };
  const { id } = await create({ origin: "challenge", holders: [holder(ann), { bot: "novice" }], attempt });
  expect((await admin.api.match.get.query({ id })).view).toBeNull();
  expect(await answerTo(ann.api.match.say.mutate({ id, text: "Hello" }))).toBe("BAD_REQUEST: This match has no chat.");
  await advance(HOUR - 1);
  expect(await ann.api.match.get.query({ id })).toMatchObject({ status: "playing", seed: null });
  await advance(1);
  expect(await ann.api.match.get.query({ id })).toMatchObject({ status: "finished", seed: attempt.seed });
});

test("each way of cancelling is published once, with its cause", async () => {
  const [host, admin] = [await person(), await person({ admin: true })];
  const matches = [await openMatch(host), await openMatch(host), await openMatch(host), await newTable(testSite)];
  await host.api.match.cancel.mutate({ id: matches[0].id });
  await admin.api.admin.cancelMatch.mutate({ id: matches[1].id });
  await advance(30 * DAY);
  expect(matches.map(({ id }) => heardOf(id))).toEqual([["host"], ["admin"], ["expired"], ["started", "noShow"]]);
});

test("a change is signalled after its commit, and one that fails or changes nothing is not", async () => {
  const { id, revision } = await openMatch(await person());
  const signalled: number[] = [];
  site.signals.on("matchChanged", (changed, revision) => changed === id && signalled.push(revision));
  await changeMatch(site, id, () => null);
  await expect(changeMatch(site, id, () => ({ addSeat: { userId: "gone", salt: "", isReady: true } }))).rejects.toThrow(
    "has just deleted their account",
  );
  expect(signalled).toEqual([]);
  await changeMatch(site, id, () => ({}));
  expect(signalled).toEqual([revision + 1]);
});
