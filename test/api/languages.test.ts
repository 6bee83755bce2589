import { afterAll, expect, test } from "vitest";
import { translatorFor } from "@/messages/catalogues";
import { MINUTE } from "@/server/platform/time";
import { enter, PASSWORD, signUp } from "../support/accounts";
import { answerTo, request } from "../support/calls";
import { apiClient } from "../support/client";
import { newGuest } from "../support/guests";
import { startListener } from "../support/listener";
import { openMatch, passTurn, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const listener = await startListener();
afterAll(listener.close);
const testSite = await shareSite({ OUTBOUND_ALLOW: listener.host });
const { url, mail, person, advance } = testSite;
const [es, de, en] = ["es-ES", "de-DE", "en-GB"].map(translatorFor);

const browser = (language, { headers } = { headers: {} }) =>
  apiClient(url, undefined, { ...headers, "accept-language": language });

/** The language of an invitation that is sent to them now. */
async function toldIn({ name, email }) {
  await openMatch(await person(), { invite: [name] });
  return (await mail.next(email, /Platypus/)).headers["content-language"];
}

test("a refusal's text follows the headers, and its message does not", async () => {
  async function refusal(headers) {
    const { error } = await (await request(url, "query", "match.list", undefined, headers)).json();
    expect(error.message).toBe(en("api:notSignedIn"));
    return error.data.text;
  }
  expect(es("api:notSignedIn")).not.toBe(en("api:notSignedIn"));
  expect(await refusal({})).toBe(en("api:notSignedIn"));
  expect(await refusal({ "accept-language": "es" })).toBe(es("api:notSignedIn"));
  expect(await refusal({ "accept-language": "es", cookie: "language=de" })).toBe(de("api:notSignedIn"));
  expect(await refusal({ "accept-language": "es", cookie: "language=%zz" })).toBe(es("api:notSignedIn"));
  expect(await refusal({ cookie: "language=de", "x-afterimage-language": "es" })).toBe(es("api:notSignedIn"));
  const plain = await fetch(`${url}/%ff`, { headers: { "accept-language": "de" } });
  expect(await plain.text()).toBe(`${de("http:badAddress")}\n`);
});

test("a match, its record and the names of rulesets are the same in every language", async () => {
  const gus = await newGuest(testSite);
  const { id } = await gus.api.match.create.mutate({ game: "platypus", seats: 2, bots: ["sharp"] });
  await gus.api.match.resign.mutate({ id });
  await advance(MINUTE);
  const read = async (api) => [
    await api.match.since.query({ id }),
    await api.match.export.query({ id }),
    (await api.ruleset.list.query({ game: "platypus" })).map(({ name, rules }) => [name, rules]),
  ];
  const inEnglish = await read(gus.api);
  expect(inEnglish[0].players.map(({ name }) => name).sort()).toEqual(["Gus (guest)", "Raven (bot)"]);
  expect(await read(browser("es", gus))).toEqual(inEnglish);
});

test("notices follow the browser until their reader chooses, and a script changes nothing", async () => {
  const ann = await signUp(testSite);
  expect(await toldIn(ann)).toBe("en");
  await browser("es-MX", ann).account.me.query();
  await ann.api.account.me.query();
  expect(await toldIn(ann)).toBe("es");
  await ann.api.settings.setLanguage.mutate({ language: "de" });
  expect(await browser("es", ann).account.me.query()).toMatchObject({ language: "de" });
  expect(await toldIn(ann)).toBe("de");
  expect(await answerTo(ann.api.settings.setLanguage.mutate({ language: "tlh" }))).toMatch(/^BAD_REQUEST/);

  const bob = await person();
  await browser("es", bob).account.me.query();
  expect(await toldIn(bob)).toBe("en");
});

test("a choice made as a visitor or a guest goes to the account, unless it has one", async () => {
  const ann = await signUp(testSite);
  const withCookie = (language) =>
    browser("en", { headers: { cookie: `${ann.headers.cookie}; language=${language}` } });
  expect(await withCookie("es").account.me.query()).toMatchObject({ language: "es" });
  expect(await withCookie("de").account.me.query()).toMatchObject({ language: "es" });

  const gus = await newGuest(testSite);
  await gus.api.settings.setLanguage.mutate({ language: "de" });
  expect(await (await signUp(testSite, {}, gus)).api.account.me.query()).toMatchObject({ language: "de" });
});

test("a newcomer's first emails are in the language of the page, or of whoever invited them", async () => {
  const [ann, stranger, friend] = [newIdentity(), newIdentity(), newIdentity()];
  const host = await enter(testSite, await browser("es").account.signUp.mutate({ ...ann, password: PASSWORD }));
  const { subject, html } = await mail.next(ann.email);
  expect([subject, html]).toEqual([es("emails:verify.subject"), expect.stringContaining('<html lang="es">')]);

  await browser("de").account.requestLink.mutate({ purpose: "signIn", email: stranger.email });
  expect((await mail.next(stranger.email)).subject).toBe(de("emails:signIn.subject"));

  await openMatch(host, { invite: [friend.email] });
  expect((await mail.next(friend.email)).subject).toBe(
    es("notices:invitation.title", { host: ann.name, game: "Platypus" }),
  );
});

test("a push and a webhook are in their reader's language as it is when they go, and a match's channel in its adder's", async () => {
  const { id, first, second } = await seat([await signUp(testSite), await signUp(testSite)]);
  await advance(MINUTE);
  const [device, hook, channel] = [listener.browser(), listener.inbox(), listener.inbox()];
  await second.api.notify.addPush.mutate(device.subscription);
  await second.api.notify.addWebhook.mutate({ url: hook.url, format: "json" });
  await first.api.settings.setLanguage.mutate({ language: "de" });
  await first.api.notify.setMatchChannel.mutate({ matchId: id, url: channel.url, format: "json" });
  await passTurn(first, id);
  await second.api.settings.setLanguage.mutate({ language: "es" });
  await advance(MINUTE);

  const title = es("notices:turn.title", { game: "Platypus", opponents: [first.name] });
  expect(device.pushes().at(-1).title).toBe(title);
  expect(JSON.parse(hook.received.at(-1).text).data.title).toBe(title);
  expect(JSON.parse(channel.received.at(-1).text).data.title).toBe(
    de("notices:group.turn", { game: "Platypus", name: second.name, names: [] }),
  );
});
