import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { press } from "./support/forms";
import { ANY_FACE, board, cell, finishByApi, moveByApi } from "./support/platypus";
import { prompt, startMatch } from "./support/table";

test("a finished match is found, replayed, reviewed, exported, verified and shared", async ({ site }) => {
  const [ann, bob, cat] = [await site.player("Ann"), await site.player("Bob"), await site.player("Cat")];
  const { id, players } = await startMatch([ann, bob]);
  // Twenty tiles seen and none taken: some pair is bound to be known and missed.
  for (let turn = 0; turn < 12; turn++) {
    await moveByApi(
      players[turn % 2],
      id,
      { type: "reveal", cell: 2 * turn },
      { type: "reveal", cell: 2 * turn + 1 },
      { type: "pass" },
    );
  }
  await finishByApi(players, id);
  await ann.api.match.seen.mutate({ id, revision: 9999 });
  await cat.api.match.resign.mutate({ id: (await startMatch([ann, cat])).id });

  const { page } = ann;
  await page.goto("/history");
  await page.locator("summary", { hasText: "Filter" }).click();
  await page.getByLabel("Opponent").fill(bob.name.toLowerCase());
  await press(page, "Filter");
  await expect(page).toHaveURL(new RegExp(`opponent=${bob.name.toLowerCase()}`));
  await page.getByRole("link", { name: /^Platypus with/ }).click();
  await page.getByRole("link", { name: "Review" }).click();

  await expect(cell(page, "A1")).toHaveAccessibleName(/face down, seen as/);
  await press(page, "Next move");
  await expect(cell(page, "A1")).toHaveAccessibleName(new RegExp(`^A1, ${ANY_FACE.source}`));
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/move=3/);
  await page.getByLabel("Seen by").selectOption({ label: bob.name });
  await expect(cell(page, "F6")).toHaveAccessibleName("F6, face down");
  await press(page, "Play");
  await expect(prompt(page)).toContainText("Move 5 of");

  await page.getByRole("list", { name: "Missed matches" }).getByRole("link").first().click();
  await expect(page).toHaveURL(/mark=/);
  await page.reload();
  await expect(
    board(page)
      .getByRole("button", { name: /forgotten/ })
      .first(),
  ).toBeVisible();

  await expect(page.locator(".recharts-line").first()).toBeVisible();
  await press(page, "Share by a link");
  const stranger = await site.visitor();
  await stranger.goto(await page.getByLabel("Link to this replay").inputValue());
  await expect(stranger.getByRole("region", { name: "Review" })).toBeVisible();
  await press(page, "Revoke the link");
  await expect(page.getByLabel("Link to this replay")).toBeHidden();
  await stranger.reload();
  await expect(stranger.getByRole("heading", { name: "No replay here" })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the record")]);
  const record = readFileSync(await download.path(), "utf8");
  await page.getByRole("link", { name: "Check a record" }).click();
  const check = (text) =>
    page
      .getByLabel("Choose a record")
      .setInputFiles({ name: "record.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const verdict = page.getByRole("main").getByRole("status");
  await check(record);
  await expect(verdict).toContainText("moves and the scores hold");
  await expect(verdict).toContainText("Names are not checked");
  const seal = page.getByLabel("The seal that you noted");
  await seal.fill("0".repeat(64));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("is not the one that you noted");
  await expect(page.getByText("the scores hold")).toBeHidden();
  await seal.fill(JSON.parse(record).commitment);
  await expect(verdict).toContainText("The seal is the one that you noted");
  await check(await (await page.request.get("/api/download/records.json")).text());
  await expect(verdict).toContainText("All 2 records hold");
  await check(record.replace('"scores":[', '"scores":[1'));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("scores[0] is 1");
});

test("Back finds a replay at the same move and seat, and its link as it now is", async ({ site }) => {
  const { id, players } = await startMatch([
    await site.player("Ann"),
    await site.player("Bob"),
    await site.player("Cat"),
  ]);
  for (let turn = 0; turn < 9; turn++) {
    await moveByApi(players[turn % 3], id, { type: "reveal", cell: 0 }, { type: "reveal", cell: 1 }, { type: "pass" });
  }
  for (const seat of [0, 2, 1]) await players[seat].api.match.resign.mutate({ id });
  const { page } = players[1];
  await page.goto(`/m/${id}/replay`);
  await expect(page.getByRole("list", { name: "Final places" }).getByRole("listitem").last()).toHaveText(
    `3. ${players[0].name}, 0 points (resigned)`,
  );
  await expect(page.getByText("From memory")).toBeVisible();

  // This move is in a part that did not come with the page.
  await page.getByRole("slider", { name: "Move" }).fill("25");
  await expect(cell(page, "A1")).toHaveAccessibleName(new RegExp(`^A1, ${ANY_FACE.source}`));
  await page.getByLabel("Seen by").selectOption({ label: players[2].name });
  await page.getByRole("radio", { name: players[0].name }).check();
  const link = page.getByLabel("Link to this replay");
  for (const [button, isShared] of [
    ["Share by a link", true],
    ["Revoke the link", false],
  ] as const) {
    await press(page, button);
    await expect(link).toBeVisible({ visible: isShared });
    await page.getByRole("link", { name: "Check a record" }).click();
    await expect(page).toHaveURL(/check/);
    await page.goBack();
    await expect(prompt(page)).toContainText("Move 25 of 30");
    await expect(page.getByLabel("Seen by")).toHaveValue("2");
    await expect(page.getByRole("radio", { name: players[0].name })).toBeChecked();
    await expect(link).toBeVisible({ visible: isShared });
  }

  await page.route("**/history.frames*", (route) => route.abort());
  await page.getByLabel("Seen by").selectOption({ label: "You" });
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible({ timeout: 20_000 });
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(cell(page, "A1")).toBeVisible();
});

test("history finds a bot's matches, and Your memory opens on the game played, legible in forced colours", async ({
  site,
}) => {
  const { page, api } = await site.player("Ann", { forcedColors: "active" });
  for (const strength of ["sharp", "novice"] as const) {
    const { id } = await api.match.create.mutate({ game: "cascade", seats: 2 });
    await api.match.addBot.mutate({ id, strength });
    await api.match.resign.mutate({ id });
  }
  await page.goto("/history");
  await page.locator("summary", { hasText: "Filter" }).click();
  await page.getByLabel("Opponent").fill("raven");
  await press(page, "Filter");
  await expect(page.getByRole("link", { name: /^Cascade with/ })).toHaveText([/Raven/]);

  await page.getByRole("main").getByRole("link", { name: "Your memory" }).click();
  await expect(page.getByRole("heading", { name: "Your latest 2 matches" })).toBeVisible();
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(page.locator(".recharts-cartesian-axis-tick-value").first()).toHaveCSS("fill", ink);
  const stripes = page.getByRole("figure", { name: /^Forgetting curve/ }).locator("pattern rect + rect");
  await expect(stripes).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(
    page
      .getByRole("table", { name: /^The board/ })
      .getByRole("cell")
      .first(),
  ).toHaveCSS("border-top-width", "1px");
});

test("the replay of a running match draws its board in every part, and under once no face", async ({ site }) => {
  const { id, players } = await startMatch([await site.player("Ann"), await site.player("Bob")]);
  for (let turn = 0; turn < 8; turn++) {
    await moveByApi(players[turn % 2], id, { type: "reveal", cell: 0 }, { type: "reveal", cell: 1 }, { type: "pass" });
  }
  const { page } = players[0];
  await page.goto(`/m/${id}/replay?move=19`);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await press(page, "Next move");
  await expect(prompt(page)).toContainText("Move 20 of 24");
  await expect(cell(page, "A1")).toBeVisible();
  await expect(board(page).getByRole("button", { name: ANY_FACE })).toHaveCount(0);
});
