import { translatorFor } from "@/messages/catalogues";
import { LANGUAGES } from "@/messages/locales";
import { apiClient } from "../test/support/client";
import { chooseFrom, QUICK } from "../test/support/matches";
import { expect, newPerson, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { untilFollowing } from "./support/table";

const [es, de, en] = ["es-MX", "de-AT", "en-GB"].map(translatorFor);

const expectLanguage = (page, { language }) =>
  expect(page.locator("html[data-hydrated]")).toHaveAttribute("lang", language);

async function choose(page, from, name) {
  await expectLanguage(page, from);
  await page.getByRole("combobox", { name: from("language:label") }).selectOption({ label: name });
}

async function apiOf(site, page) {
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return apiClient(site.url, undefined, { cookie });
}

test("a Spanish and a German guest finish a match, each told in their own language", async ({ site }) => {
  test.slow();
  const host = await site.player("Ann");
  const guests = [
    { t: es, ...newPerson("Abuela") },
    { t: de, ...newPerson("Opa") },
  ];
  const invite = guests.map(({ email }) => email);
  const { id } = await host.api.match.create.mutate({
    game: "platypus",
    seats: 3,
    rulesetId: QUICK,
    recall: "open",
    invite,
  });
  for (const guest of guests) {
    const { t, name, email } = guest;
    const page = await site.visitor({ ...PHONE, locale: t.locale });
    await page.goto((await site.mail.next(email, /invites/)).link);
    await expectLanguage(page, t);
    await page.getByRole("main").getByRole("checkbox").check();
    await page.getByRole("main").getByRole("textbox").first().fill(name);
    await press(page, t("lobby:join.asGuest"));
    await expect(page).toHaveURL(`/m/${id}`);
    Object.assign(guest, { page, api: await apiOf(site, page) });
  }
  const players = [];
  for (const player of [host, ...guests]) players[(await player.api.match.get.query({ id })).you] = player;

  // Each guest reveals a tile on the page, and reads it in their language while the API keeps the English face.
  const untried = new Set(guests);
  for (let match = await host.api.match.get.query({ id }); match.turn !== null; ) {
    const { api, page, t } = players[match.turn];
    if (untried.delete(players[match.turn])) {
      await api.match.seen.mutate({ id, revision: 9999 });
      await page.reload();
      await untilFollowing(page);
      const board = page.getByRole("grid", { name: t("platypus:board") });
      await board
        .getByRole("button", { name: t("platypus:cell.down") })
        .first()
        .click();
      await expect(page.getByText(t("platypus:advice.second")).first()).toBeVisible();
      const [word, colour] = (await api.match.since.query({ id })).events.at(-1).face.split(":");
      expect(word).toMatch(/^(DRAW|SWAP|FLIP|PILE|STEAL|TAKE)$/);
      expect(t(`tile-words:${word}`)).not.toBe(word);
      const name = t(`platypus:face.${colour}`, { word: t(`tile-words:${word}`) });
      await expect(board.getByRole("button", { name })).toContainText(t(`tile-words:${word}`));
      await page.goto("about:blank");
      match = await api.match.get.query({ id });
    }
    const move = chooseFrom(await api.match.legalMoves.query({ id }), match.version);
    match = await api.match.move.mutate({ id, version: match.version, move });
  }

  for (const [{ t, page, api, email }, other] of [guests, guests.toReversed()]) {
    const letter = await site.mail.next(email, { es: /^Resultado/, de: /Ergebnis/ }[t.language]);
    const opponent = t("names:guest", { name: other.name });
    expect(opponent).not.toContain("(guest)");
    expect(letter.text).toContain(opponent);
    expect(letter.text).toContain(t("notices:action.result"));
    expect(letter.html).toContain(`<html lang="${t.language}">`);

    await api.match.seen.mutate({ id, revision: 9999 });
    await page.goto(`/m/${id}`);
    await expectLanguage(page, t);
    await expect(
      page.getByRole("region", { name: { es: "Resultado", de: "Ergebnis" }[t.language] }).first(),
    ).toBeVisible();
    await expect(page.getByRole("main")).toContainText(opponent);
    await expect(page.getByRole("main")).not.toContainText("(guest)");
  }
  expect((await site.mail.next(host.email, /result/i)).text).toContain(`${guests[0].name} (guest)`);
});

test("a choice outlasts a reload and Back, and follows its user to another device", async ({ site }) => {
  const visitor = await site.visitor({ ...PHONE, locale: "ja-JP" });
  await visitor.goto("/sign-in");
  await visitor.getByRole("main").getByRole("textbox").first().fill("half typed");
  await choose(visitor, en, "Español");
  await expect(visitor.getByRole("button", { name: es("shell:nav.menu"), exact: true })).toBeVisible();
  await expect(visitor.getByRole("main").getByRole("textbox").first()).toHaveValue("half typed");
  await visitor.reload();
  await expectLanguage(visitor, es);

  const { page } = await site.player("Ann", { locale: "es-MX" });
  const laptop = await site.visitor({ locale: "en-US" });
  await laptop.context().addCookies(await page.context().cookies());
  await page.goto("/rules/platypus");
  await page.getByRole("link", { name: es("shell:nav.history"), exact: true }).click();
  await page.waitForURL("/history");
  await page.route("**/settings.setLanguage", (route) => route.abort(), { times: 1 });
  await choose(page, es, "Deutsch");
  await expect(page.getByRole("contentinfo").getByRole("alert")).toHaveText(es("language:notSaved"));
  await choose(page, es, "Deutsch");
  await expect(page.getByRole("link", { name: de("shell:nav.history"), exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: de("platypus-rules:tiles.title") })).toBeVisible();

  await laptop.goto("/clubs");
  await expectLanguage(laptop, de);
  await laptop.goto("/m/nosuchmatch");
  await expect(laptop.getByRole("main")).toContainText(de("play:noSuchMatch"));
});

test("a page loads its own language alone, and no font that it does not need", async ({ site }) => {
  const page = await site.visitor({ locale: "de-DE" });
  const [texts, fonts] = [[], []];
  page.on("response", (response) => {
    if (response.request().resourceType() === "font") fonts.push(response.url());
    else texts.push(response.text().catch(() => ""));
  });
  const response = await page.goto("/learn/platypus", { waitUntil: "networkidle" });
  expect(await response.headerValue("vary")).toMatch(/Accept-Language, Cookie/i);
  const loaded = (await Promise.all(texts)).join();
  for (const key of ["platypus:advice.second", "platypus:tutorial.coachAgain"]) {
    expect([de, en, es].map((t) => loaded.includes(t(key)))).toEqual([true, false, false]);
  }
  expect(fonts).toHaveLength(2);

  await page
    .getByRole("heading")
    .first()
    .evaluate((heading) => heading.after("Людмила"));
  await expect.poll(() => fonts.slice(2)).toEqual([expect.stringContaining("cyrillic")]);

  const manifest = await page.request.get("/manifest.webmanifest", { headers: { "accept-language": "es" } });
  expect(await manifest.json()).toMatchObject({ lang: "es", description: es("shell:description") });
  expect(manifest.headers().vary).toMatch(/Accept-Language/i);
  const long = await page.request.get("/", { headers: { "accept-language": "bg" } });
  expect(await long.text()).toContain('<html lang="en"');
});

test("the browser knows each region that the server writes for", async ({ page }) => {
  const locales = Object.entries(LANGUAGES).flatMap(([language, { regions }]) =>
    regions.split(" ").map((region) => `${language}-${region}`),
  );
  // Versions of ICU differ in which space or apostrophe they group with. A decimal mark tells whether the region is known.
  const write = (all) => all.map((locale) => `${locale} ${new Intl.NumberFormat(locale).format(0.5)}`);
  expect(await page.evaluate(write, locales)).toEqual(write(locales));
});
