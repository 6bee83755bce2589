import { encode } from "next-auth/jwt";
import { describe, expect, test } from "vitest";
import { english } from "@/messages/languages";
import { authenticateCached } from "@/server/accounts/authenticate";
import { describeDevice, readDevice } from "@/server/accounts/devices";
import { readSessionId, sessionCookieName } from "@/server/accounts/session-cookie";
import { enter, PASSWORD, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo } from "../support/calls";
import { apiClient } from "../support/client";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, url, signedOut, mail, person } = testSite;
const { account } = signedOut;

async function playingGuest(name?: string) {
  const guest = await enter(testSite, await account.enterAsGuest.mutate({ name }));
  const match = await guest.api.match.create.mutate({ game: "cascade", seats: 1 });
  return { ...guest, matchId: match.id };
}

describe("a guest who asks for a sign-in link, which another browser opens", () => {
  async function ask(email: string) {
    const guest = await playingGuest("Gus");
    await guest.api.account.requestLink.mutate({ purpose: "signIn", email });
    return { guest, token: tokenIn(await mail.next(email, /link to sign in/)) };
  }

  test("keeps their matches, and the first browser does not become the account", async () => {
    const { name, email } = newIdentity();
    const { guest, token } = await ask(email);
    expect((await account.signInOffer.query({ token })).guestName).toBe("Gus (guest)");
    expect((await guest.api.account.signInOffer.query({ token })).guestName).toBeNull();
    const gus = await enter(testSite, await account.signInWithLink.mutate({ token, name }));
    expect(await answerTo(gus.api.match.get.query({ id: guest.matchId }))).toBe("OK");
    expect(await guest.api.account.me.query()).toBeNull();
  });

  test.each([
    [undefined, "NOT_FOUND"],
    [false, "NOT_FOUND"],
    [true, "OK"],
  ])("joins an existing account only if its owner agrees (%s)", async (bringGuest, answer) => {
    const owner = await person();
    const { guest, token } = await ask(owner.email);
    await account.signInWithLink.mutate({ token, bringGuest });
    expect(await answerTo(owner.api.match.get.query({ id: guest.matchId }))).toContain(answer);
  });
});

test("a guest without a name can give one; an account cannot become a guest", async () => {
  const { api } = await playingGuest();
  expect(await api.account.me.query()).toMatchObject({ name: "Guest", needsName: true });
  await api.account.nameGuest.mutate({ name: " Gus " });
  expect(await api.account.me.query()).toMatchObject({ name: "Gus (guest)", needsName: false });
  expect(await answerTo((await person()).api.account.nameGuest.mutate({ name: "Gus" }))).toMatch(/^FORBIDDEN/);
});

test("a cookie from release 0.1.0 or from another port signs in, whatever other sites have set", async () => {
  const ann = await signUp(testSite);
  const sub = await readSessionId(site, ann.headers.cookie);
  const cookie = async (name: string, secret = site.secret) =>
    `${name}=${await encode({ token: { sub }, secret, salt: name })}`;
  const foreign = [
    await cookie("afterimage.1.session-token", "other"),
    await cookie("afterimage.9.session-token", "x"),
  ];
  const me = (cookies: string[]) => apiClient(url, undefined, { cookie: cookies.join("; ") }).account.me.query();
  expect(await me(foreign)).toBeNull();
  for (const name of ["authjs.session-token", "afterimage.8.session-token"]) {
    expect((await me([...foreign, await cookie(name)]))?.id).toBe(ann.id);
  }
  expect(sessionCookieName("https://games.example")).toBe("__Host-afterimage.443.session-token");
});

test("a pending change of address can be cancelled, which ends its link", async () => {
  const ann = await signUp(testSite);
  await ann.api.account.cancelAddressChange.mutate();
  await verify(testSite, ann);
  const { email } = newIdentity();
  await ann.api.account.requestVerification.mutate({ email, password: PASSWORD });
  const token = tokenIn(await mail.next(email, /^Confirm/));
  await ann.api.account.cancelAddressChange.mutate();
  expect(await ann.api.account.me.query()).toMatchObject({ email: ann.email, nextEmail: null });
  expect(await answerTo(ann.api.account.verify.mutate({ token }))).toMatch(/^NOT_FOUND/);
});

test.each([false, true])("a reset says that tokens outlive it, and can revoke them (%s)", async (revokeTokens) => {
  const ann = await person();
  await account.requestLink.mutate({ purpose: "reset", email: ann.email });
  const token = tokenIn(await mail.next(ann.email, /^Reset/));
  expect(await account.linkOwner.query({ purpose: "reset", token })).toMatchObject({ lastingTokens: 1 });
  await account.resetPassword.mutate({ token, password: PASSWORD, revokeTokens });
  expect((await ann.api.account.me.query()) === null).toBe(revokeTokens);
});

test("each change to an account reaches the cache of callers at once", async () => {
  const boss = await person({ admin: true });
  const changes = [
    [({ api }) => api.settings.rename.mutate({ name: "Renamed" }), { name: "Renamed" }],
    [(ann) => verify(testSite, ann), { unverifiedEmail: null }],
    [({ api }) => api.account.signOutEverywhere.mutate(), null],
    [async ({ api }) => api.settings.closeWayIn.mutate((await api.settings.waysIn.query()).sessions[0]), null],
    [({ api }) => api.settings.deleteAccount.mutate({ password: PASSWORD }), null],
    [({ id }) => boss.api.admin.changeUser.mutate({ id, change: "suspend" }), null],
  ];
  for (const [change, expected] of changes) {
    const ann = await signUp(testSite);
    const before = await authenticateCached(site, ann.headers);
    await change(ann);
    expect(await authenticateCached(site, ann.headers)).toEqual(expected && expect.objectContaining(expected));
    expect(before?.id).toBe(ann.id);
  }
});

test.each([
  [readDevice("Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"), "Firefox on Linux"],
  [readDevice("curl/8"), "A browser"],
  ["A browser on Mac", "A browser on Mac"],
  ["Safari", "Safari"],
])("the stored device %j reads %j", (stored, text) => {
  expect(english(describeDevice(stored))).toBe(text);
});
