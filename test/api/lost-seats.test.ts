import { afterAll, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { CLOCK_WAIT } from "@/server/seats/clock-wait";
import { signUp } from "../support/accounts";
import { invitedGuest, newGuest } from "../support/guests";
import { startListener } from "../support/listener";
import { facesIn, move, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";
import { watch } from "../support/stream";

const listener = await startListener();
afterAll(listener.close);
const testSite = await shareSite({ OUTBOUND_ALLOW: listener.host });
const { person, signedOut, advance, url } = testSite;

const refused = (code) => ({ data: { code } });
const claim = ({ api }, code) => api.seat.claim.mutate({ code });
const statesFor = async ({ api }, id) => (await api.seat.links.query({ id })).map(({ state }) => state);
const deadline = async ({ host, id }) => Date.parse((await host.api.match.get.query({ id })).deadlineAt);

/** A match in which it is the turn of `mover`, the guest or the host. */
async function table(options = {}, mover = "guest") {
  const people = { host: await person(), guest: await newGuest(testSite) };
  const { id, first, players } = await seat([people.host, people.guest], options);
  await people.guest.api.match.ready.mutate({ id });
  if (first !== people[mover]) await passTurn(first, id);
  return { ...people, id, number: players.indexOf(people.guest) };
}

async function issue({ host, id, number }) {
  await host.api.seat.issueLink.mutate({ id, seat: number });
  return (await host.api.seat.links.query({ id })).at(-1).code;
}

test("after an hour the link opens that seat alone, once, and the old browser loses it, stream and all", async () => {
  const lost = await table();
  const { id, host, guest, number } = lost;
  const other = await seat([host, guest]);
  const code = await issue(lost);
  const newcomer = await newGuest(testSite);
  await advance(HOUR - SECOND);
  await expect(claim(newcomer, code)).rejects.toThrow("This link opens in");
  await advance(SECOND);
  expect(await signedOut.seat.offer.query({ code })).toMatchObject({ guestName: guest.name, opensAt: null });
  const stream = await watch(url, guest.headers, { id });
  await stream.next();

  const rival = await newGuest(testSite);
  const claims = await Promise.allSettled([newcomer, rival].map((one) => claim(one, ` ${url}/seat/${code} `)));
  expect(claims.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const winner = claims[0].status === "fulfilled" ? newcomer : rival;
  expect(await claim(winner, code)).toMatchObject({ you: number });
  await expect(stream.next()).rejects.toThrow("NOT_FOUND");
  await expect(move(guest, id, { type: "reveal", cell: 0 })).rejects.toMatchObject(refused("NOT_FOUND"));
  await expect(claim(guest, code)).rejects.toMatchObject(refused("NOT_FOUND"));
  await passTurn(winner, id);
  expect((await winner.api.match.list.query({})).items.map((match) => match.id)).toEqual([id]);
  expect((await guest.api.match.list.query({})).items.map((match) => match.id)).toEqual([other.id]);
});

test("the newcomer gets no face that the seat has spent, and does get those that it has not", async () => {
  const lost = await table();
  const { id, host, guest } = lost;
  await passTurn(guest, id);
  const { revision } = await move(host, id, { type: "reveal", cell: 5 });
  await guest.api.match.seen.mutate({ id, revision });
  await move(host, id, { type: "reveal", cell: 6 });
  await move(host, id, { type: "pass" });
  const owed = await guest.api.match.log.query({ id });
  const code = await issue(lost);
  await advance(HOUR);
  const newcomer = await newGuest(testSite);
  expect(await claim(newcomer, code)).toMatchObject({ seenRevision: revision });
  const log = await newcomer.api.match.log.query({ id });
  expect(log).toEqual(owed);
  expect(facesIn(log.filter((event) => event.revision <= revision))).toEqual([]);
  expect(facesIn(log)).toHaveLength(1);
});

test("all at the table see it issued and used; only the host gets the code, and nobody seated can use it", async () => {
  const [host, guest, third] = [await person(), await newGuest(testSite), await person()];
  const { id, players } = await seat([host, guest, third]);
  const number = players.indexOf(guest);
  await expect(third.api.seat.issueLink.mutate({ id, seat: number })).rejects.toMatchObject(refused("FORBIDDEN"));
  for (const other of [players.indexOf(third), players.indexOf(host), 9]) {
    await expect(host.api.seat.issueLink.mutate({ id, seat: other })).rejects.toThrow("seat of another guest");
  }
  const code = await issue({ host, id, number });
  expect(await issue({ host, id, number })).toBe(code);
  for (const { api } of [guest, third]) {
    expect(await api.seat.links.query({ id })).toMatchObject([{ seat: number, state: "waiting", code: null }]);
  }
  await expect(third.api.seat.withdrawLink.mutate({ id, seat: number })).rejects.toMatchObject(refused("FORBIDDEN"));
  await third.api.seat.refuseLink.mutate({ id });
  await advance(HOUR);
  await third.api.match.resign.mutate({ id });
  for (const seated of players) await expect(claim(seated, code)).rejects.toThrow("already have a seat");
  const [blocked, newcomer] = [await person(), await person()];
  await host.api.people.setBlocked.mutate({ userId: blocked.id, blocked: true });
  await expect(claim(blocked, code)).rejects.toMatchObject(refused("FORBIDDEN"));
  await expect(claim(newcomer, code.slice(0, -1))).rejects.toMatchObject(refused("NOT_FOUND"));
  expect(await claim(newcomer, code)).toMatchObject({ isRated: false, seatLinkChanges: 2 });
  for (const viewer of [host, third, newcomer]) expect(await statesFor(viewer, id)).toEqual(["used"]);
});

test("the old browser is told on its pages and through its channels, whatever its choices", async () => {
  const { id, host, guest, email } = await invitedGuest(testSite);
  const hook = listener.inbox();
  await guest.api.guestMail.set.mutate({ wanted: true });
  await guest.api.notify.addWebhook.mutate({ url: hook.url, format: "json" });
  const kinds = { start: "never", turn: "never", reminder: "never", result: "never" } as const;
  await guest.api.mail.changePreferences.mutate({ kinds });
  const code = await issue({ id, host, number: (await guest.api.match.get.query({ id })).you });
  expect(await guest.api.seat.warnings.query()).toMatchObject([{ matchId: id, host: host.name }]);
  expect((await testSite.mail.next(email, /^Is your seat/)).text).not.toContain(code);
  await advance(HOUR);
  await claim(await newGuest(testSite), code);
  await testSite.mail.next(email, /has moved$/);
  await testSite.settle();
  expect(hook.received.map(({ text }) => JSON.parse(text).data.title)).toEqual([
    "Is your seat in Platypus lost?",
    "Your seat in Platypus has moved",
  ]);
  expect(await guest.api.seat.warnings.query()).toEqual([]);
});

test("the old browser can refuse until the link is used; the next must wait a day, and a seat gets three", async () => {
  const lost = await table({ turnSeconds: (7 * DAY) / SECOND });
  const { id, host, guest, number } = lost;
  const code = await issue(lost);
  await advance(2 * HOUR);
  await guest.api.seat.refuseLink.mutate({ id });
  await expect(claim(await newGuest(testSite), code)).rejects.toMatchObject(refused("NOT_FOUND"));
  await expect(issue(lost)).rejects.toThrow("has refused a link");
  await advance(DAY);
  for (let more = 0; more < 2; more++) {
    const next = await issue(lost);
    await host.api.seat.withdrawLink.mutate({ id, seat: number });
    await expect(signedOut.seat.offer.query({ code: next })).rejects.toMatchObject(refused("NOT_FOUND"));
  }
  await expect(issue(lost)).rejects.toThrow("can have 3 new links");
  expect(await statesFor(guest, id)).toEqual(["refused", "withdrawn", "withdrawn"]);
});

test.each([
  ["takes a turn", ({ guest, id }) => passTurn(guest, id)],
  ["signs up", ({ guest }) => signUp(testSite, {}, guest)],
  ["resigns", ({ guest, id }) => guest.api.match.resign.mutate({ id })],
  ["is left for a week", () => advance(7 * DAY)],
])("the link lapses if the guest %s", async (_name, act) => {
  const lost = await table({ turnSeconds: (14 * DAY) / SECOND });
  const code = await issue(lost);
  await act(lost);
  await advance(HOUR);
  await expect(claim(await newGuest(testSite), code)).rejects.toMatchObject(refused("NOT_FOUND"));
  expect(await statesFor(lost.host, lost.id)).toEqual(["lapsed"]);
});

test("the clock waits once, and runs again when the link is refused", async () => {
  const lost = await table();
  const before = await deadline(lost);
  await issue(lost);
  expect(await deadline(lost)).toBe(before + CLOCK_WAIT);
  await advance(10 * MINUTE);
  await lost.guest.api.seat.refuseLink.mutate({ id: lost.id });
  expect(await deadline(lost)).toBe(before + 10 * MINUTE);
  await advance(DAY);
  await issue(lost);
  expect(await deadline(lost)).toBe(before + 10 * MINUTE);
});

test("it waits for a turn that begins during the hour, and the site's downtime is no part of that hour", async () => {
  const lost = await table({ turnSeconds: 60 }, "host");
  const before = await deadline(lost);
  const code = await issue(lost);
  expect(await deadline(lost)).toBe(before);
  await passTurn(lost.host, lost.id);
  await testSite.beDownFor(2 * HOUR);
  const newcomer = await newGuest(testSite);
  await expect(claim(newcomer, code)).rejects.toThrow("This link opens in");
  await advance(HOUR + MINUTE);
  expect(await claim(newcomer, code)).toMatchObject({ status: "playing", turn: lost.number });
  await advance(20 * MINUTE);
  expect(await lost.host.api.match.get.query({ id: lost.id })).toMatchObject({ status: "finished" });
});
