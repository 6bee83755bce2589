import { expect, test } from "vitest";
import { pruneSignIns } from "@/server/accounts/prune";
import { MINUTE } from "@/server/platform/time";
import { enter, signUp } from "../support/accounts";
import { answerTo } from "../support/calls";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, signedOut, person, advance } = testSite;
const { request, answer, finish } = signedOut.transfer;

const newGuest = async (name) => enter(testSite, await signedOut.account.enterAsGuest.mutate({ name }));

async function ask({ api }) {
  const { code } = await api.transfer.start.mutate();
  return { code, ...(await request.mutate({ code: code.toLowerCase(), userAgent: "Android Firefox/140" })) };
}

async function carry(from, replacing?) {
  const { secret, checkNumber } = await ask(from);
  await from.api.transfer.approve.mutate({ checkNumber });
  return enter(testSite, await finish.mutate({ secret }), replacing);
}

test("a guest's other device gets in only once the first has approved it, and only once", async () => {
  const guest = await newGuest("Gus");
  const { code, secret, checkNumber, name } = await ask(guest);
  expect(name).toBe("Gus (guest)");
  expect(await guest.api.transfer.status.query()).toEqual({
    state: "asked",
    device: "Firefox on Android",
    checkNumber,
  });
  expect(await answerTo(request.mutate({ code }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(finish.mutate({ secret }))).toMatch(/^FORBIDDEN/);
  expect(await answerTo(guest.api.transfer.approve.mutate({ checkNumber: checkNumber - 1 }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo((await newGuest("Eve")).api.transfer.approve.mutate({ checkNumber }))).toMatch(/^NOT_FOUND/);
  expect(await answer.query({ secret })).toEqual({ state: "waiting" });

  await guest.api.transfer.approve.mutate({ checkNumber });
  expect(await answer.query({ secret })).toEqual({ state: "approved" });
  const results = await Promise.allSettled([finish.mutate({ secret }), finish.mutate({ secret })]);
  const tickets = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  expect(tickets).toHaveLength(1);
  expect((await enter(testSite, tickets[0])).id).toBe(guest.id);
  expect((await guest.api.settings.waysIn.query()).sessions).toHaveLength(2);
});

test("what the other device played as a guest comes along", async () => {
  const [first, second] = [await newGuest("Gus"), await newGuest("Gussie")];
  const { id } = await second.api.match.create.mutate({ game: "platypus", seats: 2 });
  await carry(first, second);
  expect(await first.api.match.get.query({ id })).toMatchObject({ you: 0 });
});

test("a carried sign-in is not a recent one, and an API token carries nothing", async () => {
  const ann = await signUp(testSite);
  const carried = await carry(ann);
  expect(await answerTo(carried.api.settings.createToken.mutate({ name: "Mine" }))).toMatch(/recent sign-in/);
  expect(await answerTo(ann.api.settings.createToken.mutate({ name: "Mine" }))).toBe("OK");
  expect(await answerTo((await person()).api.transfer.start.mutate())).toMatch(/^FORBIDDEN: An API token/);
});

test.each([
  ["a refusal", ({ api }) => api.transfer.cancel.mutate()],
  ["a newer code", ({ api }) => api.transfer.start.mutate()],
  ["signing out", ({ api }) => api.account.signOutEverywhere.mutate()],
  ["five minutes", () => advance(5 * MINUTE)],
])("%s ends a request", async (_, end) => {
  const guest = await newGuest("Gus");
  const { secret, checkNumber } = await ask(guest);
  await guest.api.transfer.approve.mutate({ checkNumber });
  await end(guest);
  expect(await answer.query({ secret })).toEqual({ state: "ended" });
  expect(await answerTo(finish.mutate({ secret }))).toMatch(/^NOT_FOUND/);
});

test("a code that nobody uses expires, and is pruned", async () => {
  const { code } = await (await newGuest("Gus")).api.transfer.start.mutate();
  await advance(6 * MINUTE);
  expect(await answerTo(request.mutate({ code }))).toMatch(/^NOT_FOUND/);
  await pruneSignIns(site);
  expect(await site.db.signInTransfer.count()).toBe(0);
});
