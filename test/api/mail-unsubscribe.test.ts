import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unsubscribeUrl } from "@/server/accounts/opt-out";
import { PASSWORD, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo } from "../support/calls";
import { openMatch } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, inbox, signedOut } = testSite;
const host = await person();

const setByLink = (email, wanted) =>
  signedOut.mail.setByLink.mutate({ token: tokenIn({ link: unsubscribeUrl(site, email) }), wanted });

async function getsInvitation(name, email) {
  const before = (await inbox(email)).length;
  await openMatch(host, { invite: [name] });
  return (await inbox(email)).length > before;
}

test.each([
  ["by the link", true, "link"],
  ["on the account page", true, "page"],
  ["by the link, before confirming", false, "link"],
  ["on the account page, before confirming", false, "page"],
  ["before having an account", true, "earlier"],
])("an unsubscribe %s outlasts a change of address, visibly, and can be undone", async (_, isConfirmed, how) => {
  const identity = newIdentity();
  if (how === "earlier") await setByLink(identity.email, false);
  const ann = await signUp(testSite, identity);
  if (isConfirmed) await verify(testSite, ann);
  if (how === "link") await setByLink(ann.email, false);
  if (how === "page") await ann.api.mail.set.mutate({ wanted: false });

  const { email } = newIdentity();
  await ann.api.account.requestVerification.mutate({ email, password: PASSWORD });
  await verify(testSite, { ...ann, email });
  expect(await ann.api.account.me.query()).toMatchObject({ email, wantsMail: false });
  expect([await getsInvitation(ann.name, email), await getsInvitation(email, email)]).toEqual([false, false]);
  await ann.api.mail.set.mutate({ wanted: true });
  expect(await getsInvitation(ann.name, email)).toBe(true);
});

test("an unconfirmed account sees an unsubscribe and can undo it, but only once, as the address may be a stranger's", async () => {
  const { api, name, email } = await signUp(testSite);
  await setByLink(email, false);
  expect(await api.account.me.query()).toMatchObject({ wantsMail: false });
  expect(await api.mail.choices.query()).toMatchObject({ wanted: false, canResume: true });
  expect(await getsInvitation(name, email)).toBe(false);
  await api.mail.set.mutate({ wanted: true });
  expect(await getsInvitation(name, email)).toBe(true);

  await setByLink(email, false);
  expect(await api.mail.choices.query()).toMatchObject({ wanted: false, canResume: false });
  expect(await answerTo(api.mail.set.mutate({ wanted: true }))).toMatch(/^FORBIDDEN: .*confirm it/);
  expect(await getsInvitation(name, email)).toBe(false);
  await setByLink(email, true);
  expect(await getsInvitation(name, email)).toBe(true);
});

test("signing up under an address that has unsubscribed does not start its emails again", async () => {
  const { email } = newIdentity();
  await setByLink(email, false);
  const { api, name } = await signUp(testSite, { email });
  expect(await answerTo(api.mail.set.mutate({ wanted: true }))).toMatch(/^FORBIDDEN/);
  expect(await getsInvitation(name, email)).toBe(false);
});

test("an upgrade gives each stored unsubscribe to the account that has the address", async () => {
  const [confirmed, unconfirmed, untouched] = [await person(), await signUp(testSite), await person()];
  await site.db.mailOptOut.createMany({ data: [confirmed, unconfirmed].map(({ email }) => ({ email })) });
  const migration = readFileSync("prisma/migrations/20261225100211_typed_jobs/migration.sql", "utf8");
  await site.pool.query(migration.slice(migration.indexOf('UPDATE "MailOptOut"')));
  const wants = async ({ id }) => (await site.db.user.findUniqueOrThrow({ where: { id } })).wantsMail;
  expect(await Promise.all([confirmed, unconfirmed, untouched].map(wants))).toEqual([false, false, true]);
  expect(await unconfirmed.api.mail.choices.query()).toMatchObject({ wanted: false, canResume: true });
});
