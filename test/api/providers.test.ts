import { expect, test } from "vitest";
import { signInWithProvider } from "@/server/accounts/providers/provider-sign-in";
import { makeSessionCookie } from "@/server/accounts/session-cookie";
import { HOUR } from "@/server/platform/time";
import { askForLink, enter, PASSWORD, signUp, verify } from "../support/accounts";
import { answerTo } from "../support/calls";
import { apiClient } from "../support/client";
import { newIdentity, shareSite } from "../support/site";

// These start where next-auth has heard from the provider. e2e/providers.spec.ts goes the whole way.

const testSite = await shareSite({
  DISCORD_CLIENT_ID: "id",
  DISCORD_CLIENT_SECRET: "secret",
  GOOGLE_CLIENT_ID: "id",
  GOOGLE_CLIENT_SECRET: "secret",
});
const { site, url, signedOut, person, advance, mail } = testSite;

async function comeBack(providerAccountId, profile = {}, browser?, provider = "google") {
  const identity = { provider, providerAccountId, type: "oidc" };
  const cookie = browser?.headers.cookie ?? null;
  const outcome = await signInWithProvider(site, { identity, profile, cookie, userAgent: "", network: "here" });
  if ("problem" in outcome) return outcome;
  const headers = { cookie: (await makeSessionCookie(site, outcome.sessionId)).pair };
  const api = apiClient(url, undefined, headers);
  return { ...(await api.account.me.query()), headers, api };
}

const verified = ({ email }) => ({ email, email_verified: true });

test("the site says which providers it offers, and nothing secret", async () => {
  expect(await signedOut.account.providers.query()).toEqual([
    { id: "google", name: "Google" },
    { id: "discord", name: "Discord" },
  ]);
});

test("a newcomer gets one account, under a name that is free, and finds it again after their address changes", async () => {
  const taken = await person();
  const profile = { ...verified(newIdentity()), given_name: taken.name, name: "<b>" };
  const [first, twin] = await Promise.all([comeBack("new", profile), comeBack("new", profile)]);
  expect(first).toMatchObject({ id: twin.id, email: profile.email, verified: true, hasPassword: false });
  expect(first.name).toMatch(new RegExp(`^${taken.name} \\d{4}$`));
  expect(await comeBack("new", verified(taken))).toMatchObject({ id: first.id });
});

test("an address links an account only when both sides have verified it", async () => {
  const [owner, claimant] = [await person(), await signUp(testSite)];
  const unverified = await comeBack("a", { email: owner.email, email_verified: false });
  expect(unverified).toMatchObject({ verified: false, id: expect.not.stringMatching(owner.id) });
  await mail.next(owner.email, /already have/);
  expect(await comeBack("b", verified(claimant))).toMatchObject({
    verified: true,
    id: expect.not.stringMatching(claimant.id),
  });
  expect(await comeBack("c", verified({ email: owner.email.toUpperCase() }))).toMatchObject({ id: owner.id });
});

test.each(["signIn", "reset"])("the true owner's %s link shuts out whoever claimed the address", async (purpose) => {
  const { email } = newIdentity();
  const squatter = await comeBack(`squatter ${purpose}`, { email });
  const token = await askForLink(testSite, purpose, email);
  if (purpose === "signIn") await signedOut.account.signInWithLink.mutate({ token });
  else await signedOut.account.resetPassword.mutate({ token, password: PASSWORD });
  expect((await comeBack(`squatter ${purpose}`, { email })).id).not.toBe(squatter.id);
});

test.each([false, true])("a reset can unlink the provider that an intruder linked (%s)", async (revokeTokens) => {
  const ann = await comeBack(`owner ${revokeTokens}`, verified(newIdentity()));
  await comeBack(`intruder ${revokeTokens}`, {}, ann);
  const token = await askForLink(testSite, "reset", ann.email);
  expect(await signedOut.account.linkOwner.query({ purpose: "reset", token })).toMatchObject({ lastingProviders: 2 });
  await signedOut.account.resetPassword.mutate({ token, password: PASSWORD, revokeTokens });
  expect((await comeBack(`intruder ${revokeTokens}`)).id === ann.id).toBe(!revokeTokens);
});

test("closed registration and suspension hold", async () => {
  const [ann, bob] = [await person(), await person()];
  await site.db.siteState.updateMany({ data: { isRegistrationOpen: false } });
  expect(await comeBack("stranger", verified(newIdentity()))).toEqual({ problem: "closed" });
  expect(await comeBack("ann", verified(ann))).toMatchObject({ id: ann.id });
  await site.db.siteState.updateMany({ data: { isRegistrationOpen: true } });
  await site.db.user.updateMany({ where: { id: { in: [ann.id, bob.id] } }, data: { suspendedAt: site.now() } });
  expect(await comeBack("ann")).toEqual({ problem: "suspended" });
  expect(await comeBack("bob", verified(bob))).toEqual({ problem: "suspended" });
  expect(await site.db.account.count({ where: { userId: bob.id } })).toBe(0);
});

test("a guest keeps their name and matches", async () => {
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({ name: "Gus" }));
  const { id } = await guest.api.match.create.mutate({ game: "platypus", seats: 2 });
  const { name, api } = await comeBack("gus", { given_name: "August" }, guest);
  expect([name, (await api.match.get.query({ id })).you]).toEqual(["Gus", 0]);
});

test("linking and unlinking need a recent sign-in, which a linked provider can give", async () => {
  const [ann, bob] = [await signUp(testSite), await signUp(testSite)];
  expect(await comeBack("ann's", {}, ann)).toMatchObject({ id: ann.id });
  expect(await comeBack("ann's", {}, bob)).toEqual({ problem: "linkedElsewhere" });
  await advance(HOUR);
  expect(await comeBack("a thief's", {}, ann)).toEqual({ problem: "notRecent" });
  expect(await answerTo(ann.api.settings.unlinkProvider.mutate({ id: "google" }))).toMatch(/recent sign-in/);
  await comeBack("ann's", {}, ann);
  await ann.api.settings.unlinkProvider.mutate({ id: "google" });
  expect((await comeBack("ann's")).id).not.toBe(ann.id);
});

test("the last way in cannot be unlinked, even by two requests at once", async () => {
  const user = await comeBack("only", { email: newIdentity().email });
  await comeBack("only", {}, user, "discord");
  await comeBack("only", {}, user, "github");
  const unlink = (id) => answerTo(user.api.settings.unlinkProvider.mutate({ id }));
  const answers = await Promise.all([unlink("google"), unlink("discord")]);
  expect(answers.toSorted()).toEqual([expect.stringMatching(/^CONFLICT: .* is your only way/), "OK"]);
  const last = (await user.api.settings.providers.query()).find(({ isLastWayIn }) => isLastWayIn);
  await verify(testSite, user);
  expect(await unlink(last.id)).toBe("OK");
  await user.api.settings.deleteAccount.mutate({});
  expect(await site.db.account.count({ where: { userId: user.id } })).toBe(0);
});
