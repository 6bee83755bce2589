import { expect, test } from "vitest";
import { signUp } from "../support/accounts";
import { times } from "../support/calls";
import { move, newTable, openMatch, passTurn } from "../support/matches";
import { shareSite } from "../support/site";
import { firstUpdate, watch } from "../support/stream";

const testSite = await shareSite();
const { url, person } = testSite;

test("a stream gives the match at once, then the start and each move, as its viewer may see them", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host);
  const stream = await watch(url, host.headers, { id });
  expect(await stream.next()).toMatchObject({ eventId: "1", status: "open", events: [] });
  const { you } = await guest.api.match.join.mutate({ inviteCode });
  expect(await stream.next()).toMatchObject({ eventId: "2", status: "playing", events: [] });
  const { events } = await move(you === 0 ? guest : host, id, { type: "reveal", cell: 3 });
  expect(await stream.next()).toEqual({ ...(await host.api.match.get.query({ id })), events, eventId: "3" });
  stream.close();
});

test("a stream resumes after a revision, and Last-Event-ID wins over where it first began", async () => {
  const { id, first, second } = await newTable(testSite);
  await passTurn(first, id);
  const resume = async (after: number, headers = {}): Promise<number[]> =>
    (await firstUpdate(url, { ...second.headers, ...headers }, { id, after })).events.map(({ revision }) => revision);
  expect(await resume(3)).toEqual([4, 5, 5]);
  expect(await resume(0, { "last-event-id": "4" })).toEqual([5, 5]);
  expect(await resume(5)).toEqual([]);
});

test("a stream that opens during play gives every event once, in order", async () => {
  const { id, first, second } = await newTable(testSite);
  const opening = watch(url, second.headers, { id });
  for (const player of [first, second, first]) await passTurn(player, id);
  const stream = await opening;
  const events = [];
  while (events.at(-1)?.revision !== 11) events.push(...(await stream.next()).events);
  stream.close();
  const outline = ({ type, revision }: { type: string; revision: number }): string => `${revision} ${type}`;
  expect(events.map(outline)).toEqual((await second.api.match.log.query({ id })).map(outline));
});

test("an open stream gives nothing more after signing out everywhere", async () => {
  const host = await signUp(testSite);
  const { id, inviteCode } = await openMatch(host);
  const stream = await watch(url, host.headers, { id });
  await stream.next();
  await host.api.account.signOutEverywhere.mutate();
  await (await person()).api.match.join.mutate({ inviteCode });
  await expect(stream.next()).rejects.toThrow("UNAUTHORIZED");
});

test("an open stream gives nothing more after its viewer's invitation is withdrawn", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, invitations } = await openMatch(host, { invite: [guest.name] });
  const stream = await watch(url, guest.headers, { id });
  await stream.next();
  await host.api.match.withdraw.mutate({ id, invitationId: invitations[0]?.id ?? "" });
  await expect(stream.next()).rejects.toThrow("NOT_FOUND");
});

test("streams that are closed at once are let go, and the one that stays open still gets the next move", async () => {
  const { id, first, second } = await newTable(testSite);
  const { streamCount } = testSite.site.traffic;
  await expect.poll(streamCount).toBe(0);
  const staying = await watch(url, second.headers, { id });
  await staying.next();
  for (const stream of await Promise.all(times(10, () => watch(url, first.headers, { id })))) stream.close();
  await expect.poll(streamCount).toBe(1);
  const { events } = await move(first, id, { type: "reveal", cell: 0 });
  expect(await staying.next()).toMatchObject({ revision: 3, events });
  staying.close();
  await expect.poll(streamCount).toBe(0);
  expect(testSite.logged).toEqual([]);
});

test("a stream that resumes from beyond the present, as after a restored backup, says so and goes on", async () => {
  const { id, first, second } = await newTable(testSite);
  const stream = await watch(url, { ...second.headers, "last-event-id": "9" }, { id });
  expect(await stream.next()).toMatchObject({ revision: 2, isRestored: true });
  await move(first, id, { type: "reveal", cell: 0 });
  const update = await stream.next();
  expect([update.revision, update.events.length, update.isRestored]).toEqual([3, 1, undefined]);
  stream.close();
});

test("a new name reaches the open streams of that player's matches", async () => {
  const renamed = await signUp(testSite);
  const { id, inviteCode } = await openMatch(renamed);
  const other = await person();
  await other.api.match.join.mutate({ inviteCode });
  const stream = await watch(url, other.headers, { id });
  await stream.next();
  await renamed.api.settings.rename.mutate({ name: "Wilhelmina" });
  expect((await stream.next()).players.map(({ name }) => name)).toContain("Wilhelmina");
  stream.close();
});
