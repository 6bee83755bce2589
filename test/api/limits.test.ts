import { beforeEach, expect, test } from "vitest";
import { LIMITS, type LimitName } from "@/server/platform/limits";
import { DAY, MINUTE } from "@/server/platform/time";
import { PASSWORD, signUp } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { apiClient } from "../support/client";
import { dumpTables } from "../support/database";
import { openMatch, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite({ RATE_LIMITS: "on", TRUSTED_PROXIES: "1" });
const { site, url, person, signedOut, mail } = testSite;

const from = (network: string) => apiClient(url, undefined, { "x-forwarded-for": network }).account;
const leave = (name: LimitName, key: string, left: number) => site.limits.spend(name, key, LIMITS[name].points - left);
/** The limiter keeps its own time. */
const endAllWindows = () => site.db.rateLimit.updateMany({ data: { expire: 1 } });
const addresses = (count: number): string[] => times(count, () => newIdentity().email);

beforeEach(endAllWindows);

test("parallel guesses stop at ten, known account or not, and do not lock out another network", async () => {
  const { name } = await signUp(testSite);
  for (const login of [name, "Nobody"]) {
    const guesses = times(14, (index) =>
      from("192.0.2.1").signIn.mutate({ login: index % 2 ? login : login.toUpperCase(), password: "a guess" }),
    );
    expect(await tally(guesses)).toEqual({ UNAUTHORIZED: 10, TOO_MANY_REQUESTS: 4 });
  }
  const right = { login: name, password: PASSWORD };
  expect(await answerTo(from("198.51.100.1, 192.0.2.1").signIn.mutate(right))).toMatch(
    /^TOO_MANY_REQUESTS: Too many sign-in attempts. Try again in \d+ minutes.$/,
  );
  expect(await answerTo(from("192.0.2.2").signIn.mutate(right))).toBe("OK");
  expect(await dumpTables(site, ["RateLimit"])).not.toMatch(/nobody/i);
  await endAllWindows();
  expect(await answerTo(from("192.0.2.1").signIn.mutate(right))).toBe("OK");
});

test("guesses from many networks, by any door, share one count; right passwords cost nothing", async () => {
  const { name, api } = await signUp(testSite);
  await leave("signInByLogin", name.toLowerCase(), 1);
  const attempt = (network: string, password: string) =>
    answerTo(from(network).signIn.mutate({ login: name, password }));
  expect([await attempt("192.0.2.1", PASSWORD), await attempt("192.0.2.1", PASSWORD)]).toEqual(["OK", "OK"]);
  await answerTo(api.account.changePassword.mutate({ current: "a guess", password: "wombats prefer cubes" }));
  expect(await attempt("192.0.2.3", PASSWORD)).toMatch(/^TOO_MANY_REQUESTS/);
});

test("an address can be sent five links an hour", async () => {
  const { email } = newIdentity();
  const asks = times(8, (index) => from(`192.0.2.${index}`).requestLink.mutate({ purpose: "signIn", email }));
  expect(await tally(asks)).toEqual({ OK: 5, TOO_MANY_REQUESTS: 3 });
  expect(await testSite.inbox(email)).toHaveLength(5);
});

test("looking for a free name uses up nothing that the sign-up will need", async () => {
  const [{ name: taken }, { email }] = [await person(), newIdentity()];
  await leave("accountMailByAddress", email, 1);
  await leave("accountMailByNetwork", "127.0.0.1", 1);
  await leave("signUpByNetwork", "127.0.0.1", 1);
  expect(await answerTo(signUp(testSite, { name: taken, email }))).toMatch(/^CONFLICT/);
  expect(await answerTo(signUp(testSite, { email }))).toBe("OK");
  expect(await answerTo(signUp(testSite))).toMatch(/^TOO_MANY_REQUESTS: Too many new accounts/);
});

test("a request that one limit refuses is not counted against the others", async () => {
  const { api, id, email } = await signUp(testSite);
  await leave("accountMailByAddress", email, 1);
  await leave("verificationsByUser", id, 1);
  await leave("accountMailByNetwork", "127.0.0.1", 2);
  expect(await answerTo(api.account.requestVerification.mutate({}))).toMatch(/emails to that address/);
  expect(await answerTo(api.account.requestVerification.mutate(newIdentity()))).toBe("OK");
  expect(await answerTo(api.account.requestVerification.mutate(newIdentity()))).toMatch(/confirmation emails/);
  const ask = signedOut.account.requestLink.mutate({ purpose: "reset", email: newIdentity().email });
  expect(await answerTo(ask)).toMatch(/from your network/);
});

test("an unverified account can invite ten a day; refused invitations are free, withdrawn ones are not", async () => {
  const host = await signUp(testSite);
  const invite = (count: number) => openMatch(host, { seats: 5, invite: addresses(count) });
  expect(await answerTo(invite(5))).toMatch(/^BAD_REQUEST/);
  for (const count of [4, 4, 2]) await host.api.match.cancel.mutate({ id: (await invite(count)).id });
  expect(await answerTo(invite(1))).toMatch(/^TOO_MANY_REQUESTS: Too many invitations before you confirm/);
  expect(await answerTo(invite(0))).toBe("OK");
});

test("a verified account's invitations and matches are limited too, and a mistake costs neither", async () => {
  const host = await person();
  await leave("invitationsByVerified", host.id, 1);
  await leave("matchesByUser", host.id, 1);
  expect(await answerTo(openMatch(host, { invite: "Nobody" }))).toMatch(/^BAD_REQUEST/);
  const { id } = await openMatch(host, { seats: 3, invite: addresses(1) });
  expect(await answerTo(host.api.match.invite.mutate({ id, invite: addresses(1) }))).toMatch(/Too many invitations/);
  expect(await answerTo(openMatch(host))).toMatch(/Too many new matches/);
});

test("match mail past an unverified address's limit is delayed, not dropped, and an outage costs none of it", async () => {
  const [guest, host] = [await signUp(testSite), await person()];
  const started = async (): Promise<number> =>
    (await testSite.inbox(guest.email)).filter(({ subject }) => /has started/.test(subject)).length;
  await leave("matchMailToUnverified", guest.email, 1);
  await testSite.settle();
  mail.misbehave("refuse");
  await seat([host, guest]);
  await testSite.settle();
  mail.recover();
  await testSite.advance(MINUTE / 2);
  expect(await started()).toBe(1);
  await seat([host, guest]);
  expect(await started()).toBe(1);
  await endAllWindows();
  await testSite.advance(DAY);
  expect(await started()).toBe(2);
});
