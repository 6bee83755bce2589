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
  await cat.api.match.resign.mutate({ id: (await startMatch([ann, cat])).id });

  const { page } = ann;
  await page.goto("/history");
  await page.getByLabel("Opponent").fill(bob.name.toLowerCase());
  await press(page, "Filter");
  await expect(page).toHaveURL(new RegExp(`opponent=${bob.name.toLowerCase()}`));
  await page.getByRole("link", { name: /^Platypus with/ }).click();
  await press(page, "Skip");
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
  await check(record);
  await expect(page.getByRole("status")).toContainText("moves and the scores hold");
  await check(record.replace('"scores":[', '"scores":[1'));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("scores[0] is 1");
});
