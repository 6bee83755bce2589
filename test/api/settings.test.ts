import { expect, test } from "vitest";
import { askForLink, enter, PASSWORD, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo } from "../support/calls";
import { apiClient } from "../support/client";
import { dumpTables } from "../support/database";
import { concede, move, newTable, openMatch, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, url, person, mail, signedOut } = testSite;

async function member() {
  const ann = await signUp(testSite);
  await verify(testSite, ann);
  return ann;
}

test("a name can be changed, but not to somebody else's", async () => {
  const [ann, bob] = [await member(), await person()];
  expect(await answerTo(ann.api.settings.rename.mutate({ name: bob.name.toUpperCase() }))).toMatch(/^CONFLICT/);
  await ann.api.settings.rename.mutate({ name: " Anna  Lee" });
  expect((await ann.api.account.me.query()).name).toBe("Anna Lee");
});

test("an address changes only once the new one is confirmed, and the old one is told", async () => {
  const [ann, { email }] = [await member(), newIdentity()];
  expect(await answerTo(ann.api.account.requestVerification.mutate({ email, password: "a guess" }))).toMatch(
    /not your current/,
  );
  await ann.api.account.requestVerification.mutate({ email, password: PASSWORD });
  expect(await ann.api.account.me.query()).toMatchObject({ email: ann.email, nextEmail: email });
  const token = await askForLink(testSite, "signIn", email);
  expect((await signedOut.account.signInOffer.query({ token })).account).toBeNull();

  await ann.api.account.verify.mutate({ token: tokenIn(await mail.next(email, /^Confirm/)) });
  expect(await ann.api.account.me.query()).toMatchObject({ email, nextEmail: null, verified: true });
  await mail.next(ann.email, /address has changed/);
});

test("a token is shown once, cannot make another, and stops at once when it is revoked, even in mid-turn", async () => {
  const ann = await member();
  const { token } = await ann.api.settings.createToken.mutate({ name: "My bot" });
  const script = { api: apiClient(url, token) };
  expect(await dumpTables(site)).not.toContain(token);
  expect(await answerTo(script.api.settings.createToken.mutate({ name: "More" }))).toMatch(/^FORBIDDEN/);
  expect(await answerTo(script.api.account.requestVerification.mutate({ email: "thief@example.com" }))).toMatch(
    /^FORBIDDEN/,
  );
  const { sessions, tokens } = await ann.api.settings.waysIn.query();
  expect([sessions, tokens]).toMatchObject([[{ isThisOne: true }], [{ name: "My bot" }]]);
  await (await person()).api.settings.closeWayIn.mutate({ id: tokens[0].id });
  expect(await script.api.account.me.query()).not.toBeNull();
  await ann.api.settings.closeWayIn.mutate({ id: tokens[0].id });
  expect(await script.api.account.me.query()).toBeNull();
});

test("a move is refused the moment that its token is gone, though this instance was not told", async () => {
  const { id, first } = await newTable(testSite);
  await move(first, id, { type: "reveal", cell: 0 });
  await site.db.apiToken.deleteMany({ where: { userId: first.id } });
  expect(await answerTo(first.api.match.move.mutate({ id, version: 1, move: { type: "reveal", cell: 1 } }))).toMatch(
    /^UNAUTHORIZED/,
  );
  expect(await site.db.logEntry.count({ where: { matchId: id } })).toBe(1);
});

test.each(["signIn", "reset"])(
  "an address's owner who takes an unconfirmed account by a %s link voids its tokens",
  async (purpose) => {
    const squatter = await signUp(testSite);
    const { token: apiToken } = await squatter.api.settings.createToken.mutate({ name: "Back door" });
    const token = await askForLink(testSite, purpose, squatter.email);
    if (purpose === "reset") await signedOut.account.resetPassword.mutate({ token, password: "a quite new password" });
    else await signedOut.account.signInWithLink.mutate({ token });
    expect(await apiClient(url, apiToken).account.me.query()).toBeNull();
  },
);

test("deleting an account leaves other people's matches whole, and nothing of its own", async () => {
  const [ann, bob] = [await member(), await person()];
  const [finished, running, open] = [
    await concede(bob, ann),
    await seat([ann, bob]),
    await openMatch(ann, { seats: 3 }),
  ];
  await bob.api.match.join.mutate({ inviteCode: open.inviteCode });
  await ann.api.match.say.mutate({ id: running.id, text: "Goodbye" });
  expect(await answerTo(ann.api.settings.deleteAccount.mutate({ password: "a guess" }))).toMatch(/^BAD_REQUEST/);
  await ann.api.settings.deleteAccount.mutate({ password: PASSWORD });

  const { items } = await bob.api.history.list.query();
  expect(items.map(({ id }) => id).sort()).toEqual([finished, running.id].sort());
  expect((await bob.api.match.export.query({ id: finished })).players.map(({ name }) => name)).toContain(
    "A former player",
  );
  expect((await bob.api.match.get.query({ id: open.id })).status).toBe("cancelled");
  await testSite.settle();
  expect(await dumpTables(site)).not.toMatch(new RegExp(`${ann.name}\\b|${ann.email}|Goodbye`));
});

test("a guest joins by link with only a name, and keeps everything under that name on adding an email", async () => {
  const host = await person();
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({ name: "Gus" }));
  const { id } = await seat([host, guest]);
  expect(await guest.api.match.resign.mutate({ id })).toMatchObject({
    isRated: false,
    players: expect.arrayContaining([expect.objectContaining({ name: "Gus (guest)" })]),
  });
  const gus = await signUp(testSite, { name: "Gus" }, guest);
  expect((await gus.api.history.list.query({ opponent: host.name })).items).toMatchObject([{ id }]);
});
