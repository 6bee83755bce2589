import { describe, expect, test } from "vitest";
import { issueFirstAdminLink } from "@/server/accounts/first-admin";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { hashToken } from "@/server/platform/tokens";
import { askForLink, enter, PASSWORD, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { dumpTables } from "../support/database";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, signedOut, mail, person } = testSite;
const { account } = signedOut;

const kinds = {
  signIn: {
    lifetime: 15 * MINUTE,
    open: (token: string) => account.signInOffer.query({ token }),
    use: (token: string) => account.signInWithLink.mutate({ token }),
  },
  reset: {
    lifetime: 30 * MINUTE,
    open: (token: string) => account.linkOwner.query({ purpose: "reset", token }),
    use: (token: string) => account.resetPassword.mutate({ token, password: "wombats prefer cubes" }),
  },
  verify: {
    lifetime: DAY,
    open: (token: string) => account.linkOwner.query({ purpose: "verify", token }),
    use: (token: string) => account.verify.mutate({ token, password: PASSWORD }),
  },
};

describe.each(["signIn", "reset", "verify"] as const)("a %s link", (purpose) => {
  const { lifetime, open, use } = kinds[purpose];

  async function newLink(destination?: string): Promise<string> {
    const { email } = await signUp(testSite, { destination });
    if (purpose === "verify") return tokenIn(await mail.next(email, /^Confirm/));
    return askForLink(testSite, purpose, email, destination);
  }

  test("is stored as a hash, unchanged by opening, good for nothing else, and works once", async () => {
    const token = await newLink();
    await testSite.settle();
    const before = await dumpTables(site);
    expect(before).toContain(hashToken(token));
    expect(before + testSite.logged.join()).not.toContain(token);
    expect(await tally(times(2, () => open(token)))).toEqual({ OK: 2 });
    const others = Object.values(kinds).filter((kind) => kind.use !== use);
    expect(await tally(others.map((kind) => kind.use(token)))).toEqual({ NOT_FOUND: 2 });
    await expect(enter(testSite, { ticket: token, destination: "/" })).rejects.toThrow("expired");
    expect(await dumpTables(site)).toBe(before);
    expect(await tally(times(6, () => use(token)))).toEqual({ OK: 1, NOT_FOUND: 5 });
  });

  test("expires", async () => {
    const token = await newLink();
    await testSite.advance(lifetime - 1);
    expect(await answerTo(open(token))).toBe("OK");
    await testSite.advance(1);
    expect(await tally([open(token), use(token)])).toEqual({ NOT_FOUND: 2 });
  });

  test("keeps a destination on this site, and no other", async () => {
    expect(await use(await newLink("/join/abc?x=1"))).toMatchObject({ destination: "/join/abc?x=1" });
    expect(await use(await newLink("//example.org/"))).toMatchObject({ destination: "/" });
  });
});

test("a sign-in link makes a verified account, and survives a name that is taken", async () => {
  const [{ email, name }, other] = [newIdentity(), await person()];
  const token = await askForLink(testSite, "signIn", email);
  expect(await account.signInOffer.query({ token })).toMatchObject({ email, account: null });
  expect(await answerTo(account.signInWithLink.mutate({ token }))).toMatch(/^BAD_REQUEST: Choose a name/);
  expect(await answerTo(account.signInWithLink.mutate({ token, name: other.name }))).toMatch(/^CONFLICT/);
  const { api } = await enter(testSite, await account.signInWithLink.mutate({ token, name }));
  expect(await api.account.me.query()).toMatchObject({ name, email, verified: true, hasPassword: false });
});

test("two sign-in links used at once make one account for their address", async () => {
  const { email } = newIdentity();
  const tokens = [await askForLink(testSite, "signIn", email), await askForLink(testSite, "signIn", email)];
  const before = await site.db.user.count();
  await tally(tokens.map((token) => account.signInWithLink.mutate({ token, name: newIdentity().name })));
  expect(await site.db.user.count()).toBe(before + 1);
});

test("an address's owner who takes over an unverified account shuts out whoever made it", async () => {
  const squatter = await signUp(testSite);
  const token = await askForLink(testSite, "signIn", squatter.email);
  const owner = await enter(testSite, await account.signInWithLink.mutate({ token }));
  expect(await owner.api.account.me.query()).toMatchObject({ id: squatter.id, verified: true, hasPassword: false });
  expect(await squatter.api.account.me.query()).toBeNull();
  expect(await answerTo(account.signIn.mutate({ login: squatter.name, password: PASSWORD }))).toMatch(/^UNAUTHORIZED/);
});

test("somebody who uses a sign-in link in their own signed-in browser keeps their password", async () => {
  const { api, email } = await signUp(testSite);
  await api.account.signInWithLink.mutate({ token: await askForLink(testSite, "signIn", email) });
  expect(await api.account.me.query()).toMatchObject({ verified: true, hasPassword: true });
});

test("pressing a confirmation link does not verify a stranger's account", async () => {
  const squatter = await signUp(testSite);
  const token = tokenIn(await mail.next(squatter.email));
  const stranger = await person();
  const attempts = [
    account.verify.mutate({ token }),
    account.verify.mutate({ token, password: "a wrong guess" }),
    stranger.api.account.verify.mutate({ token }),
  ];
  expect(await tally(attempts)).toEqual({ UNAUTHORIZED: 3 });
  expect(await squatter.api.account.me.query()).toMatchObject({ verified: false });
});

test("only one account can verify an address", async () => {
  const first = await signUp(testSite);
  const token = tokenIn(await mail.next(first.email));
  await verify(testSite, await signUp(testSite, { email: first.email }));
  expect(await answerTo(first.api.account.verify.mutate({ token }))).toMatch(/^CONFLICT: Another account/);
});

test("correcting a mistyped address kills the links sent to it", async () => {
  const ann = await signUp(testSite);
  const confirm = tokenIn(await mail.next(ann.email));
  const reset = await askForLink(testSite, "reset", ann.email);
  const { email } = newIdentity();
  await ann.api.account.requestVerification.mutate({ email });
  expect(await tally([kinds.verify.use(confirm), kinds.reset.use(reset)])).toEqual({ NOT_FOUND: 2 });
  await verify(testSite, { ...ann, email });
  expect(await ann.api.account.me.query()).toMatchObject({ email, verified: true });
});

test("an address with no account gets no reset email", async () => {
  const { email } = newIdentity();
  await account.requestLink.mutate({ purpose: "reset", email });
  expect(await testSite.inbox(email)).toEqual([]);
});

test("the first-admin links expire, and make one admin between them", async () => {
  const issue = async (): Promise<string> => tokenIn({ link: (await issueFirstAdminLink(site)) ?? "" });
  const [ann, bob, stale] = [await person(), await person(), await issue()];
  await testSite.advance(HOUR);
  expect(await answerTo(ann.api.account.becomeFirstAdmin.mutate({ token: stale }))).toMatch(/^NOT_FOUND/);
  const [one, other] = [await issue(), await issue()];
  const attempts = [
    ann.api.account.becomeFirstAdmin.mutate({ token: one }),
    bob.api.account.becomeFirstAdmin.mutate({ token: other }),
  ];
  expect(await tally(attempts)).toEqual({ OK: 1, CONFLICT: 1 });
  expect(await site.db.user.count({ where: { isAdmin: true } })).toBe(1);
  expect(await issueFirstAdminLink(site)).toBeNull();
});
