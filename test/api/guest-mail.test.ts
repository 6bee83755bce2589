import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/server/platform/time";
import { pruneGuestAddresses } from "@/server/seats/guest-mail";
import { enter, signUp, tokenIn } from "../support/accounts";
import { dumpTables } from "../support/database";
import { invitedGuest, newGuest } from "../support/guests";
import { openMatch, passTurn, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, signedOut, inbox, advance, mail } = testSite;

const turnEmails = async (email) => (await inbox(email)).filter(({ subject }) => /^Your turn/.test(subject));

/** Hands the guest a new turn, and waits for as long as its email does. */
async function newTurn({ id, host, guest }) {
  const { you, turn } = await guest.api.match.get.query({ id });
  if (you === turn) await passTurn(guest, id);
  await passTurn(host, id);
  await advance(2 * MINUTE);
}

async function guestWithEmail(email?: string) {
  const table = await invitedGuest(testSite, email);
  await table.guest.api.guestMail.set.mutate({ wanted: true });
  await newTurn(table);
  const letter = await mail.next(table.email, /^Your turn/);
  return { ...table, letter, token: tokenIn({ link: new URL(letter.link).pathname }) };
}

test("a guest gets no email until they ask, and only at the address of their own invitation", async () => {
  const table = await invitedGuest(testSite);
  const { guest, email, host } = table;
  await newTurn(table);
  expect(await turnEmails(email)).toEqual([]);
  expect(await guest.api.guestMail.get.query()).toEqual({ email, isOn: false, isUnsubscribed: false });

  const byLink = await newGuest(testSite);
  await seat([host, byLink]);
  expect(await byLink.api.guestMail.get.query()).toBeNull();
  await expect(byLink.api.guestMail.set.mutate({ wanted: true })).rejects.toThrow("emailed invitation");
  await expect(host.api.guestMail.set.mutate({ wanted: true })).rejects.toThrow("You have an account");
});

test("opening the link changes nothing; its button signs the guest in anywhere, but not as a recent sign-in", async () => {
  const { id, guest, token, letter } = await guestWithEmail();
  expect(new URL(letter.link).searchParams.get("next")).toBe(`/m/${id}`);
  expect(letter.text).toContain("do not forward it");
  await testSite.settle();
  const before = await dumpTables(site);
  expect(await signedOut.guestMail.offer.query({ token })).toEqual({ name: guest.name, isYou: false });
  expect(await dumpTables(site)).toBe(before);

  for (const [destination, safe] of [
    [`/m/${id}`, `/m/${id}`],
    ["https://example.org/", "/"],
  ]) {
    const result = await signedOut.guestMail.enter.mutate({ token, destination });
    expect(result.destination).toBe(safe);
    const elsewhere = await enter(testSite, result);
    expect(elsewhere.id).toBe(guest.id);
    expect((await elsewhere.api.match.legalMoves.query({ id })).length).toBeGreaterThan(0);
  }
  expect(await site.db.session.count({ where: { userId: guest.id, provedAt: null } })).toBe(2);
  expect(await guest.api.account.me.query()).toMatchObject({ id: guest.id });
  await expect(signedOut.account.signInWithLink.mutate({ token })).rejects.toMatchObject({
    data: { code: "NOT_FOUND" },
  });
});

test("the link never opens the account that owns the address", async () => {
  const owner = await person();
  const { guest, token } = await guestWithEmail(owner.email);
  const back = await enter(testSite, await signedOut.guestMail.enter.mutate({ token }));
  expect(await back.api.account.me.query()).toMatchObject({ id: guest.id, isGuest: true, email: null });
  expect((await owner.api.match.list.query({})).items).toEqual([]);
});

test("it claims no address: invitations stay apart, and its owner signs up as anybody new", async () => {
  const { guest, email, host } = await guestWithEmail();
  const { id } = await openMatch(host, { invite: [email] });
  await expect(guest.api.match.get.query({ id })).rejects.toThrow("no such match");
  expect((await mail.next(email, /invites/)).text).not.toContain("/return/");
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email });
  const token = tokenIn(await mail.next(email, /link to sign in/));
  expect(await signedOut.account.signInOffer.query({ token })).toMatchObject({ account: null, guestName: null });
});

test("stopping ends the emails and their links, and starting again revives no old link", async () => {
  const table = await guestWithEmail();
  const { guest, email, token } = table;
  await guest.api.guestMail.set.mutate({ wanted: false });
  await newTurn(table);
  expect(await turnEmails(email)).toHaveLength(1);
  await guest.api.guestMail.set.mutate({ wanted: true });
  await expect(signedOut.guestMail.enter.mutate({ token })).rejects.toThrow("emails were stopped");
});

test("the address's own unsubscribe holds, whatever the guest asks", async () => {
  const table = await guestWithEmail();
  const token = tokenIn({ link: table.letter.headers["list-unsubscribe"].slice(1, -1) });
  await signedOut.mail.setByLink.mutate({ token, wanted: false });
  await table.guest.api.guestMail.set.mutate({ wanted: true });
  await newTurn(table);
  expect(await turnEmails(table.email)).toHaveLength(1);
  expect(await table.guest.api.guestMail.get.query()).toMatchObject({ isUnsubscribed: true });
});

test("once the guest has signed up, old links open nothing and emails go to the account's address", async () => {
  const table = await guestWithEmail();
  const account = await signUp(testSite, newIdentity(), table.guest);
  await expect(signedOut.guestMail.enter.mutate({ token: table.token })).rejects.toThrow("sign in to your account");
  await newTurn({ ...table, guest: account });
  expect(await turnEmails(table.email)).toHaveLength(1);
  expect((await turnEmails(account.email))[0].link).toBe(`${site.url}/m/${table.id}`);
});

test("a guest who stays behind in a match, after signing in as its host, loses the address too", async () => {
  const { guest, host, token } = await guestWithEmail();
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email: host.email });
  const link = tokenIn(await mail.next(host.email, /link to sign in/));
  await enter(testSite, await signedOut.account.signInWithLink.mutate({ token: link }), guest);
  expect(await site.db.user.findUnique({ where: { id: guest.id } })).toMatchObject({ guestEmail: null });
  await expect(signedOut.guestMail.enter.mutate({ token })).rejects.toMatchObject({ data: { code: "NOT_FOUND" } });
});

test("a link lasts 14 days, and the address is forgotten when its guest cannot come back", async () => {
  const { id, guest, token } = await guestWithEmail();
  await guest.api.match.resign.mutate({ id });
  await advance(14 * DAY);
  await expect(signedOut.guestMail.enter.mutate({ token })).rejects.toThrow("has expired");
  const address = async () => (await site.db.user.findUniqueOrThrow({ where: { id: guest.id } })).guestEmail;
  await pruneGuestAddresses(site);
  expect(await address()).not.toBeNull();
  await site.db.session.deleteMany({ where: { userId: guest.id } });
  await site.db.link.deleteMany({ where: { userId: guest.id } });
  await pruneGuestAddresses(site);
  expect(await address()).toBeNull();
});

test("signing out everywhere ends the links in the emails that have gone", async () => {
  const { guest, token } = await guestWithEmail();
  await guest.api.account.signOutEverywhere.mutate();
  await expect(signedOut.guestMail.enter.mutate({ token })).rejects.toMatchObject({ data: { code: "NOT_FOUND" } });
});
