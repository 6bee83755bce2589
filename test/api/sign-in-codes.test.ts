import { expect, test } from "vitest";
import { HOUR, MINUTE } from "@/server/platform/time";
import { enter, PASSWORD, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo } from "../support/calls";
import { dumpTables } from "../support/database";
import { newIdentity, shareSite } from "../support/site";
import { codeIn } from "../support/smtp";

const testSite = await shareSite();
const limited = await shareSite({ RATE_LIMITS: "on" });
const { site, signedOut, mail, person, advance } = testSite;

const WRONG = "BBBB-BBBB";
const WRONG_CODE = /^BAD_REQUEST: That code is wrong/;
const NOT_RECENT = /^FORBIDDEN: This needs a recent sign-in/;

async function askForEmail(email, where = testSite) {
  await where.signedOut.account.requestLink.mutate({ purpose: "signIn", email, destination: "/new" });
  return where.mail.next(email, /link to sign in/);
}

const redeem = (email, code, where = testSite) => answerTo(where.signedOut.account.redeemCode.mutate({ email, code }));

test.each([
  ["as it is", (code) => code],
  ["in lower case with spaces", (code) => ` ${code.toLowerCase().replace("-", " ")}\n`],
  ["with a long dash and a full stop", (code) => `${code.replace("-", " – ")}.`],
  ["in full-width letters", (code) => code.replace(/\w/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0))],
])("an emailed code signs in once, typed %s", async (_, type) => {
  const ann = await person();
  const email = await askForEmail(ann.email);
  expect(email.html).toContain(codeIn(email));
  expect(await dumpTables(site)).not.toContain(codeIn(email));
  const { token } = await signedOut.account.redeemCode.mutate({
    email: ann.email.toUpperCase(),
    code: type(codeIn(email)),
  });
  const result = await signedOut.account.signInWithLink.mutate({ token });
  expect([(await enter(testSite, result)).id, result.destination]).toEqual([ann.id, "/new"]);
  expect(await redeem(ann.email, codeIn(email))).toMatch(WRONG_CODE);
  expect(await answerTo(signedOut.account.signInWithLink.mutate({ token: tokenIn(email) }))).toMatch(/^NOT_FOUND/);
});

test("a code fits only its own address, and expires with its link", async () => {
  const { email } = newIdentity();
  const code = codeIn(await askForEmail(email));
  expect(await redeem(newIdentity().email, code)).toMatch(WRONG_CODE);
  expect(await redeem(email, "123456")).toMatch(/^BAD_REQUEST: A code has 8 letters/);
  await advance(15 * MINUTE);
  expect(await redeem(email, code)).toMatch(WRONG_CODE);
});

test("the emails that confirm an address and reset a password have codes too", async () => {
  const { api, email } = await signUp(testSite);
  const confirming = await api.account.redeemCode.mutate({ email, code: codeIn(await mail.next(email, /^Confirm/)) });
  await api.account.verify.mutate({ token: confirming.token });
  await api.account.requestLink.mutate({ purpose: "reset", email });
  const resetting = await api.account.redeemCode.mutate({ email, code: codeIn(await mail.next(email, /^Reset/)) });
  expect([confirming.purpose, resetting.purpose]).toEqual(["verify", "reset"]);
  expect(await api.account.me.query()).toMatchObject({ verified: true });
});

test("five wrong guesses end a code even with rate limits off, but not its link", async () => {
  const ann = await person();
  const email = await askForEmail(ann.email);
  await Promise.all(Array.from({ length: 8 }, () => redeem(ann.email, WRONG)));
  expect(await site.db.link.findFirst({ where: { email: ann.email } })).toMatchObject({ codeGuesses: 5 });
  expect(await redeem(ann.email, codeIn(email))).toMatch(WRONG_CODE);
  expect(await answerTo(signedOut.account.signInWithLink.mutate({ token: tokenIn(email) }))).toBe("OK");
});

test("asking for another email brings no more guesses", async () => {
  const { email } = newIdentity();
  for (let round = 0; round < 2; round++) {
    await askForEmail(email, limited);
    for (let guess = 0; guess < 5; guess++) expect(await redeem(email, WRONG, limited)).toMatch(WRONG_CODE);
  }
  const code = codeIn(await askForEmail(email, limited));
  expect(await redeem(email, code, limited)).toMatch(/^TOO_MANY_REQUESTS: Too many wrong codes/);
});

const guardedCalls = ({ api }, password?: string) => [
  () => api.settings.createToken.mutate({ name: "Script", password }),
  () => api.account.requestVerification.mutate({ email: newIdentity().email, password }),
  () => api.settings.deleteAccount.mutate({ password }),
];

test("an old sign-in needs the password, given with the call or beforehand", async () => {
  const [ann, bob] = [await signUp(testSite), await signUp(testSite)];
  await verify(testSite, ann);
  await advance(10 * MINUTE);
  for (const call of [...guardedCalls(ann), ...guardedCalls(bob)]) expect(await answerTo(call())).toMatch(NOT_RECENT);
  for (const call of guardedCalls(ann, "a guess")) expect(await answerTo(call())).toMatch(/not your current password/);
  for (const call of guardedCalls(ann, PASSWORD)) expect(await answerTo(call())).toBe("OK");

  expect(await answerTo(bob.api.account.requestVerification.mutate({}))).toBe("OK");
  expect(await answerTo(bob.api.account.proveByPassword.mutate({ password: "" }))).toMatch(/^BAD_REQUEST/);
  await bob.api.account.proveByPassword.mutate({ password: PASSWORD });
  for (const call of guardedCalls(bob)) expect(await answerTo(call())).toBe("OK");
});

test("an account with no password proves itself by an emailed code, in one browser alone", async () => {
  const { email } = await person();
  const signIn = async () =>
    enter(testSite, await signedOut.account.signInWithLink.mutate({ token: tokenIn(await askForEmail(email)) }));
  const [here, there] = [await signIn(), await signIn()];
  const stranger = await signUp(testSite);
  await advance(HOUR);
  for (const call of guardedCalls(here, "anything")) expect(await answerTo(call())).toMatch(NOT_RECENT);
  expect(await answerTo(here.api.account.proveByPassword.mutate({ password: "anything" }))).toMatch(/^BAD_REQUEST/);

  await here.api.account.requestProofCode.mutate();
  const code = codeIn(await mail.next(email, /code$/));
  expect(await redeem(email, code)).toMatch(WRONG_CODE);
  expect(await answerTo(stranger.api.account.proveByCode.mutate({ code }))).toMatch(WRONG_CODE);
  await here.api.account.proveByCode.mutate({ code });
  expect(await answerTo(there.api.account.proveByCode.mutate({ code }))).toMatch(WRONG_CODE);
  expect(await answerTo(there.api.account.requireRecentSignIn.query())).toMatch(NOT_RECENT);
  for (const call of guardedCalls(here)) expect(await answerTo(call())).toBe("OK");
});

test("codes for other devices are limited, and so are guesses at them", async () => {
  const { api } = await signUp(limited);
  const request = (code) => answerTo(limited.signedOut.transfer.request.mutate({ code }));
  let code = "";
  for (let made = 0; made < 20; made++) ({ code } = await api.transfer.start.mutate());
  expect(await answerTo(api.transfer.start.mutate())).toMatch(/^TOO_MANY_REQUESTS/);
  for (let guess = 0; guess < 20; guess++) expect(await request(WRONG)).toMatch(/^NOT_FOUND/);
  expect(await request(code)).toMatch(/^TOO_MANY_REQUESTS: Too many wrong codes from your network/);
});
