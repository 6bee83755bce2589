import { expect, test, vi } from "vitest";
import { DAY, MINUTE } from "@/server/platform/time";
import { askForLink, enter, PASSWORD, signUp, verify } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { dumpTables } from "../support/database";
import { openMatch } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, signedOut, mail, person } = testSite;
const { account } = signedOut;
const NEW_PASSWORD = "wombats prefer cubes";
const signIn = (login: string, password = PASSWORD) => account.signIn.mutate({ login, password });

test("a new account can play at once, and sign in by name or address in any letter case", async () => {
  const ann = await signUp(testSite, { name: " Ann  Lee ", email: " Ann@Example.COM " });
  expect(await ann.api.account.me.query()).toEqual({
    id: ann.id,
    ...{
      needsName: false,
      isLastAdmin: false,
      isGuest: false,
      isDesigner: false,
      isOnLeaderboards: true,
      language: null,
      nextEmail: null,
      vacationUntil: null,
    },
    mailPreferences: expect.any(Object),
    name: "Ann Lee",
    email: "ann@example.com",
    verified: false,
    isAdmin: false,
    hasPassword: true,
    wantsMail: true,
  });
  expect(await openMatch(ann)).toMatchObject({ status: "open" });
  for (const login of ["ANN LEE", " aNN@example.com"]) {
    expect((await enter(testSite, await signIn(login))).id).toBe(ann.id);
  }
  const stored = await dumpTables(site);
  expect(stored).toContain("$argon2id$");
  expect(stored).not.toContain(PASSWORD);
});

test("of several sign-ups under one name, whatever its case, one succeeds", async () => {
  const calls = ["Straße", "STRASSE", "strasse", "Ｓtraße"].map((name) => signUp(testSite, { name }));
  expect(await tally(calls)).toEqual({ OK: 1, CONFLICT: 3 });
});

test.each([
  "short",
  "password",
  "Password123",
  "iloveyou",
  "qwertyuiop",
  "aaaaaaaaaa",
  "Marguerite1",
  "x y".repeat(90),
])("the password %j is refused", async (password) => {
  expect(await answerTo(signUp(testSite, { name: "Marguerite", password }))).toMatch(/^BAD_REQUEST: .*password/);
});

test.each([
  "a@example.com,b@example.com",
  "a＠example.com",
  '"a@example.org"@example.com',
  "a@example.com\nBcc: b@c.de",
])("%j is refused wherever an address is asked for", async (email) => {
  const { api } = await signUp(testSite);
  const calls = [
    signUp(testSite, { email }),
    account.requestLink.mutate({ purpose: "signIn", email }),
    account.requestLink.mutate({ purpose: "reset", email }),
    api.account.requestVerification.mutate({ email }),
  ];
  expect(await tally(calls)).toEqual({ BAD_REQUEST: 4 });
});

test("nothing tells whether an address has an account, except the email to it", async () => {
  const owner = await signUp(testSite);
  await verify(testSite, owner);
  const observe = async (email: string): Promise<unknown[]> => {
    const answers = [
      await answerTo(signIn(email, "not the password")),
      await account.requestLink.mutate({ purpose: "signIn", email }),
      await account.requestLink.mutate({ purpose: "reset", email }),
    ];
    const { api } = await signUp(testSite, { email, password: NEW_PASSWORD });
    const { id, name, email: shown, ...me } = (await api.account.me.query()) ?? {};
    const { id: signedIn } = await enter(testSite, await signIn(email, NEW_PASSWORD));
    return [
      ...answers,
      me,
      shown === email,
      signedIn === id,
      await answerTo(api.account.requestVerification.mutate({})),
    ];
  };
  expect(await observe(owner.email)).toEqual(await observe(newIdentity().email));
  expect((await mail.next(owner.email, /already have/)).link).toContain("/sign-in?");
  expect((await enter(testSite, await signIn(owner.email))).id).toBe(owner.id);
});

test("an account with no password cannot be entered by one", async () => {
  const { name } = await person();
  expect(await tally([signIn(name, ""), signIn(name)])).toEqual({ UNAUTHORIZED: 2 });
});

test("a reset replaces the password, verifies the address and ends every older way in", async () => {
  const ann = await signUp(testSite);
  const [token, spare] = [
    await askForLink(testSite, "reset", ann.email),
    await askForLink(testSite, "reset", ann.email),
  ];
  const unusedTicket = await signIn(ann.name);
  expect(await answerTo(account.resetPassword.mutate({ token, password: "password" }))).toMatch(/^BAD_REQUEST/);
  const again = await enter(testSite, await account.resetPassword.mutate({ token, password: NEW_PASSWORD }));

  expect(await again.api.account.me.query()).toMatchObject({ id: ann.id, verified: true });
  expect(await ann.api.account.me.query()).toBeNull();
  await expect(enter(testSite, unusedTicket)).rejects.toThrow("expired or has been used");
  expect(await answerTo(account.resetPassword.mutate({ token: spare, password: PASSWORD }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(signIn(ann.name))).toMatch(/^UNAUTHORIZED/);
  expect(await answerTo(signIn(ann.name, NEW_PASSWORD))).toBe("OK");
});

test.each(["signIn", "changePassword"])("%s fails if a reset lands while the old password is checked", async (way) => {
  const ann = await signUp(testSite);
  const token = await askForLink(testSite, "reset", ann.email);
  // A correct password's attempt is refunded, which is the last step of checking it.
  vi.spyOn(site.limits, "refund").mockImplementationOnce(async () => {
    await account.resetPassword.mutate({ token, password: NEW_PASSWORD });
  });
  const attempt =
    way === "signIn"
      ? signIn(ann.name)
      : ann.api.account.changePassword.mutate({ current: PASSWORD, password: "the intruder's choice" });
  expect(await answerTo(attempt)).toMatch(/^(UNAUTHORIZED|BAD_REQUEST)/);
  expect(await answerTo(signIn(ann.name, NEW_PASSWORD))).toBe("OK");
});

test("changing the password needs the old one, and signs out the other browsers only", async () => {
  const here = await signUp(testSite);
  const there = await enter(testSite, await signIn(here.name));
  const change = (current: string) => here.api.account.changePassword.mutate({ current, password: NEW_PASSWORD });
  expect(await answerTo(change("a wrong guess"))).toBe("BAD_REQUEST: That is not your current password.");
  await change(PASSWORD);
  expect(await here.api.account.me.query()).toMatchObject({ id: here.id });
  expect(await there.api.account.me.query()).toBeNull();
  expect(await answerTo(signIn(here.name, NEW_PASSWORD))).toBe("OK");
});

test("signing out everywhere ends all of one account's sign-ins and nobody else's", async () => {
  const [here, other] = [await signUp(testSite), await signUp(testSite)];
  const there = await enter(testSite, await signIn(here.name));
  await here.api.account.signOutEverywhere.mutate();
  expect([await here.api.account.me.query(), await there.api.account.me.query()]).toEqual([null, null]);
  expect(await other.api.account.me.query()).toMatchObject({ id: other.id });
});

test("a ticket works once and for a minute; a sign-in lasts ninety days from its latest use", async () => {
  const ann = await signUp(testSite);
  const [raced, late] = [await signIn(ann.name), await signIn(ann.name)];
  const entries = await Promise.allSettled(times(5, () => enter(testSite, raced)));
  expect(entries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  await testSite.advance(MINUTE);
  await expect(enter(testSite, late)).rejects.toThrow("expired");
  await testSite.advance(89 * DAY);
  expect(await ann.api.account.me.query()).not.toBeNull();
  await testSite.advance(89 * DAY);
  expect(await ann.api.account.me.query()).not.toBeNull();
  await testSite.advance(90 * DAY);
  expect(await ann.api.account.me.query()).toBeNull();
});
