import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { examine } from "./support/examine";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";

const confirm = (page: Page, name: string | RegExp) => page.getByRole("dialog").getByRole("button", { name }).click();
const hydrated = (page: Page) => expect(page.locator("html[data-hydrated]")).toBeAttached();

test.use({ steered: true });

test("a club with guests goes through a season", async ({ site }) => {
  test.slow();
  const ann = await site.player("Ann", PHONE);
  const { page } = ann;
  await page.goto("/clubs");
  await hydrated(page);
  await page.getByLabel("Club name").fill("Otters");
  await press(page, "Start the club");
  await expect(page.getByRole("img", { name: "QR code of the link to join" })).toBeVisible();
  await expect(page.getByLabel("Link to join", { exact: true })).toHaveValue(/^http/);
  const link = await page.getByLabel("Link to join", { exact: true }).inputValue();
  const clubPath = new URL(page.url()).pathname;

  const guests: Page[] = [];
  for (const name of ["Gus", "Hal"]) {
    const guest = await site.visitor(PHONE);
    await guest.goto(link);
    await hydrated(guest);
    await guest.getByRole("textbox").fill(name);
    await press(guest, "Join as a guest");
    await expect(guest.getByRole("heading", { name: "Otters", exact: true })).toBeVisible();
    guests.push(guest);
  }

  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.getByRole("link", { name: "Members (3)" })).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link to join" })).toBeVisible();

  await page.getByRole("link", { name: "New season" }).click();
  await expect(page.getByLabel("Rules", { exact: true }).locator("option:checked")).toHaveText("Balanced");
  await press(page, "Set up the season");
  await expect(page.getByText("3 players are entered")).toBeVisible();
  await hydrated(page);
  await press(page, "Start the season");
  await confirm(page, "Start the season");
  await expect(page.getByText("To move")).toBeVisible();
  await expectAccessible(page);
  const [id] = (await ann.api.club.get.query({ id: clubPath.split("/").pop() })).seasonIds;

  for (const round of [1, 2, 3]) {
    await expect.poll(async () => (await ann.api.season.get.query({ id })).matches.length).toBe(round);
    const { players } = (await ann.api.season.get.query({ id })).matches[round - 1];
    const loser = players.includes(ann.name) ? page : guests[1];
    await loser.goto(clubPath);
    await loser.getByRole("link", { name: /^Your (turn|match) against/ }).click();
    await loser.getByText("Players and time").click();
    await press(loser, "Resign");
    await confirm(loser, "Yes, resign");
    await expect(loser.getByRole("dialog", { name: /Resign/ })).toBeHidden();
    await loser.getByRole("link", { name: `Otters · Season 1, round ${round}` }).click();
    await expect(loser.getByRole("heading", { name: "Season 1" })).toBeVisible();
  }

  await expect.poll(async () => (await ann.api.season.get.query({ id })).status).toBe("finished");
  const [gus] = guests;
  await gus.reload();
  await gus.getByRole("region", { name: "Past winners" }).getByRole("link", { name: /Gus/ }).click();
  await expect(gus.getByText("Gus (guest) won the season!")).toBeVisible();
  await expect(gus.getByRole("table", { name: "Standings" }).getByRole("rowheader")).toHaveText([
    "Gus (guest)",
    "Hal (guest)",
    ann.name,
  ]);
  await hydrated(gus);
  const [download] = await Promise.all([gus.waitForEvent("download"), press(gus, "Standings")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("1,Gus (guest),4,2,2,2,no");
});

test("the clubs' pages pass axe, and work on every kind of device", async ({ site }) => {
  test.slow();
  const ann = await site.player("Ann", PHONE);
  const { id: clubId, inviteCode } = await ann.api.club.create.mutate({ name: "Thursday Otters" });
  const others = [];
  for (const name of ["Bob", "Christopher-Alexander", "Di", "Eve"]) others.push(await site.player(name));
  for (const { api } of others) await api.club.join.mutate({ inviteCode });
  await others[0].api.club.openTable.mutate({ id: clubId, game: "cascade" });
  const pages = {
    clubs: "/clubs",
    club: `/clubs/${clubId}`,
    members: `/clubs/${clubId}/members`,
    "new-season": `/clubs/${clubId}/new-season`,
  };
  for (const format of ["league", "knockout", "sameDeal"]) {
    const { id } = await ann.api.season.create.mutate({ clubId, game: "platypus", format });
    for (const match of (await ann.api.season.start.mutate({ id })).matches) {
      await others.find(({ name }) => match.players.includes(name)).api.match.resign.mutate(match);
    }
    pages[format] = `/seasons/${id}`;
  }
  for (const [name, address] of Object.entries(pages)) await examine(ann.page, name, address);
  await examine(await site.visitor(PHONE), "join-club", `/clubs/join/${inviteCode}`);
});
