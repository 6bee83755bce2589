import { afterAll, expect, test } from "vitest";
import { askForLink, enter, PASSWORD, signUp, tokenIn } from "../support/accounts";
import { times } from "../support/calls";
import { newGuest } from "../support/guests";
import { startListener } from "../support/listener";
import { openMatch } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const listener = await startListener();
afterAll(() => listener.close());
const testSite = await shareSite({ OUTBOUND_ALLOW: listener.host });
const { person, mail, signedOut } = testSite;
const { account } = signedOut;

const addWebhook = ({ api }) => api.notify.addWebhook.mutate({ url: listener.inbox().url, format: "json" });
const quietOf = async ({ api }) => (await api.mail.choices.query()).preferences.quiet;
const quiet = { from: 22, to: 7 };

test.each(["signIn", "reset"] as const)("taking an account over by a %s link removes its webhooks", async (purpose) => {
  const maker = await signUp(testSite);
  await addWebhook(maker);
  const token = await askForLink(testSite, purpose, maker.email);
  const ticket = await (purpose === "signIn"
    ? account.signInWithLink.mutate({ token })
    : account.resetPassword.mutate({ token, password: `${PASSWORD} again` }));
  const owner = await enter(testSite, ticket);
  expect([owner.id, await owner.api.notify.list.query()]).toEqual([maker.id, []]);
});

test("a confirmed account keeps its webhooks through a reset", async () => {
  const ann = await person();
  await addWebhook(ann);
  const token = await askForLink(testSite, "reset", ann.email);
  await account.resetPassword.mutate({ token, password: PASSWORD });
  expect(await ann.api.notify.list.query()).toHaveLength(1);
});

test("a guest who asked for a link that another browser opens brings matches, but no webhook or choices", async () => {
  const gus = await newGuest(testSite);
  const { id } = await openMatch(gus);
  await addWebhook(gus);
  await gus.api.mail.changePreferences.mutate({ quiet });
  const { name, email } = newIdentity();
  await gus.api.account.requestLink.mutate({ purpose: "signIn", email });
  const token = tokenIn(await mail.next(email));
  const owner = await enter(testSite, await account.signInWithLink.mutate({ token, name }));
  expect(await owner.api.match.get.query({ id })).toMatchObject({ you: 0 });
  expect([await owner.api.notify.list.query(), await quietOf(owner)]).toEqual([[], null]);
});

test("a guest's quiet hours go to a new account, and not to one that has played", async () => {
  const [gus, gil] = [await newGuest(testSite), await newGuest(testSite, "Gil")];
  for (const { api } of [gus, gil]) await api.mail.changePreferences.mutate({ quiet });
  await addWebhook(gus);
  const ann = await signUp(testSite, {}, gus);
  expect([await quietOf(ann), (await ann.api.notify.list.query()).length]).toEqual([quiet, 1]);

  const bob = await signUp(testSite);
  await openMatch(bob);
  await enter(testSite, await account.signIn.mutate({ login: bob.name, password: PASSWORD }), gil);
  expect(await quietOf(bob)).toBeNull();
});

test("a reset that revokes tokens also removes the channels that belong to no sign-in", async () => {
  const ann = await person();
  await addWebhook(ann);
  await ann.api.notify.addPush.mutate(listener.browser().subscription);
  const token = await askForLink(testSite, "reset", ann.email);
  expect(await account.linkOwner.query({ purpose: "reset", token })).toMatchObject({ lastingChannels: 2 });
  const owner = await enter(
    testSite,
    await account.resetPassword.mutate({ token, password: PASSWORD, revokeTokens: true }),
  );
  expect(await owner.api.notify.list.query()).toEqual([]);
});

test("a guest brings only the webhooks that the account has room for, and their browser replaces its oldest", async () => {
  const [ann, gus] = [await signUp(testSite), await newGuest(testSite)];
  for (const owner of [...Array(9).fill(ann), gus, gus]) await addWebhook(owner);
  const browsers = times(10, (index) => ({ id: `browser${index}`, urlHash: `${index}`, createdAt: new Date(index) }));
  await testSite.site.db.endpoint.createMany({
    data: browsers.map((browser) => ({ ...browser, format: "push", url: listener.inbox().url, userId: ann.id })),
  });
  const { id } = await gus.api.notify.addPush.mutate(listener.browser().subscription);
  await enter(testSite, await account.signIn.mutate({ login: ann.name, password: PASSWORD }), gus);
  const channels = await ann.api.notify.list.query();
  const pushes = channels.filter(({ format }) => format === "push").map((channel) => channel.id);
  expect([channels.length, pushes]).toEqual([20, [...browsers.slice(1).map((browser) => browser.id), id]]);
});
