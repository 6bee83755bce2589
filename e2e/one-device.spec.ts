import { position } from "@/games/cascade/testing/position";
import { facesIn } from "../test/support/matches";
import { card, flip } from "./support/cascade";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { board, cell, faceUp } from "./support/platypus";
import { openMatch, prompt, untilFollowing } from "./support/table";

test.use({ steered: true });

const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
const coverFor = (page, name) => page.getByRole("heading", { level: 1, name: `Pass to ${name}` });

test("a visitor's family passes one phone round, and no page holds a hand before its player asks", async ({ site }) => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "On this device" }).first().click();
  await expect(page.getByRole("button", { name: "Start playing" })).toBeEnabled();
  await page.getByLabel("Name 1").fill("Ana");
  await page.getByLabel("Name 2").fill("ana ");
  await page.getByLabel("Help for player 2").check();
  await press(page, "Start playing");
  await expect(page.getByText("Two players are called ana.")).toBeVisible();
  await page.getByLabel("Name 2").fill("Ben");
  await press(page, "Start playing");
  await page.waitForURL(/\/m\//);
  const address = page.url();
  const { hands } = await site.steer("peek", address.split("/").pop());
  const served = async () => facesIn(await (await page.request.get(address)).text());
  const first = (await page.getByRole("heading", { level: 1 }).innerText()).replace("Pass to ", "");
  const second = first === "Ana" ? "Ben" : "Ana";
  expect(await served()).toEqual([]);
  await expect(page.getByRole("img", { name: "Has help: Open recall" })).toHaveCount(1);
  await expect(page.getByRole("button", { name: `I am ${first}` })).toBeEnabled();
  await expectAccessible(page);

  await press(page, `I am ${first}`);
  await expect(prompt(page)).toContainText(`${first}'s turn`);
  await expect(hand(page)).toHaveCount(hands[0].length);
  const tab = await page.context().newPage();
  await openMatch(tab, address);
  for (const [index, name] of ["A1", "B1"].entries()) {
    await cell(page, name).click();
    await expect(faceUp(page)).toHaveCount(index + 1);
  }
  await page.request.post("/api/trpc/match.move", {
    data: { id: address.split("/").pop(), version: 2, move: { type: "pass" } },
    headers: { origin: site.url },
  });
  await expect(prompt(page)).toContainText("Turn done");
  await expect(hand(page)).toHaveCount(hands[0].length);

  await press(page, `Pass to ${second}`);
  await expect(coverFor(page, second)).toBeFocused();
  await expect(coverFor(tab, second)).toBeVisible();
  expect(await served()).toEqual([]);
  await page.getByRole("link", { name: "Go on later" }).click();
  await expect(page.getByRole("link", { name: /Platypus with .*Resume/ })).toBeVisible();
  await page.getByRole("link", { name: /Platypus with .*Resume/ }).click();
  await press(page, `I am ${second}`);
  await expect(faceUp(page)).toHaveCount(2);
  await expect(prompt(page)).toContainText(`${second}'s turn`);
  await expect(prompt(page)).toContainText("Reveal a tile.");
  await expect(board(tab)).toHaveCount(0);
});

test("in Cascade everybody watches one screen, which calls each player by name", async ({ site }) => {
  const { page, api } = await site.player("Ann", PHONE);
  const { id, players } = await api.match.createOnDevice.mutate({
    game: "cascade",
    players: [{ name: "Ana" }, { name: "Ben" }],
  });
  await site.steer("setState", { id, state: position("AB CD EA BC", { players: 2 }) });
  await openMatch(page, id);
  await expect(prompt(page)).toContainText(`${players[0].name}'s turn`);
  await flip(page, "a1 b1");
  await expect(card(page, "b1")).not.toHaveAccessibleName(/face down/);
  await expect(prompt(page)).toContainText(`${players[1].name}'s turn`);
  await expect(card(page, "b1")).toHaveAccessibleName(/face down/);
  await flip(page, "a1");
  expect((await api.match.log.query({ id })).at(-1)).toMatchObject({ type: "flipped", seat: 1 });
  await page.reload();
  await untilFollowing(page);
  await expect(prompt(page)).toContainText(`${players[1].name}'s turn`);
});

test("a solo run waits for Start, and counts three before its clock runs", async ({ site }) => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await press(page, "Play solo");
  await page.waitForURL(/\/m\//);
  await untilFollowing(page);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await expectAccessible(page);
  const id = page.url().split("/").pop();
  await press(page, "Start");
  await expect(page.getByRole("timer").filter({ hasText: /^[123]$/ })).toBeVisible();
  await expect(card(page, "a1")).toBeVisible();
  const log = await (await page.request.get(`/api/trpc/match.log?input=${JSON.stringify({ id })}`)).json();
  expect(log.result.data.map(({ type }) => type)).toEqual(["paused", "resumed"]);
});
