import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures";
import { press } from "./support/forms";
import { board, playTurn } from "./support/platypus";
import { openMatch, startMatch, untilFollowing } from "./support/table";

test.use({ steered: true, publishesRulesets: true });

async function admin(site) {
  const boss = await site.player("Boss");
  await site.steer("makeAdmin", boss.name);
  return boss;
}

async function openEditor(page, address) {
  await page.goto(address);
  await expect(page.getByText("No setting differs")).toBeVisible();
}

test("an admin changes a rule, simulates and publishes; a new match follows it, and an older one does not", async ({
  site,
}) => {
  const [boss, bob] = [await admin(site), await site.player("Bob")];
  const { page } = boss;
  const older = await startMatch([boss, bob], { rulesetId: "platypus-balanced-1" });
  await page.goto("/admin/rulesets/platypus");
  await page.getByRole("listitem").filter({ hasText: "Balanced 1" }).getByRole("link", { name: "Edit" }).click();
  await expect(page.getByText("No setting differs")).toBeVisible();

  await page.getByLabel("Rows", { exact: true }).fill("12");
  await expect(page.getByRole("region", { name: "Draft" }).getByRole("alert")).toContainText("Too few tiles");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await expect(page.getByRole("row", { name: "Rows 6 3" })).toBeVisible();
  await page.getByRole("combobox", { name: "Games" }).selectOption("100");
  await press(page, "Simulate");
  await expect(page.getByRole("row", { name: "Games 100 100" })).toBeVisible({ timeout: 90_000 });
  await expect(page.locator(".recharts-bar-rectangle").first()).toBeVisible();
  await expectAccessible(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/lab.png`, fullPage: true });
  await press(page, "Publish");
  await press(page, "Yes, publish it");
  await expect(page.getByRole("region", { name: "Who changed what" })).toContainText(
    "Balanced, version 2: Rows 6 → 3.",
  );

  await page.goto("/new");
  await expect(page.getByRole("button", { name: "Create the match" })).toBeEnabled();
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: /^Balanced/ }).check();
  await expect(page.getByRole("row", { name: "Rows 6 3" })).toBeVisible();
  await page.getByLabel("Player 2").selectOption("novice");
  await press(page, "Create the match");
  await expect(board(page).getByRole("button")).toHaveCount(18);
  await untilFollowing(page);
  const id = page.url().split("/").pop();
  while (!(await boss.api.match.waiting.query()).includes(id)) await site.steer("advance", 1200);
  await playTurn(page, 0);

  await openMatch(older.players[0].page, older.id);
  await expect(board(older.players[0].page).getByRole("button")).toHaveCount(36);
  await playTurn(older.players[0].page, 0);
});

test("a ruleset is exported, imported as another editor saved it, and played as a draft", async ({ site }) => {
  const { page } = await admin(site);
  await openEditor(page, "/admin/rulesets/cascade/edit?copy=yes");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const exported = readFileSync(await download.path(), "utf8");
  const upload = (text) =>
    page.getByLabel("Import").setInputFiles({
      name: "rules.json",
      mimeType: "application/json",
      buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
    });

  await upload(exported.replace('"height"', '"hieght"'));
  await expect(page.getByRole("region", { name: "Draft" }).getByRole("alert")).toContainText(
    "no setting called hieght",
  );
  await upload(exported.replace('"target": 150', '"target": 70').replaceAll("\n", "\r\n"));
  await expect(page.getByLabel("Levels 1: Target")).toHaveValue("70");
  await page.getByLabel("Players").selectOption("1");
  await press(page, "Play it yourself");
  await expect(page.getByRole("definition").nth(1)).toHaveText("0 / 70");
});

test("the admin pages do not exist for anybody else", async ({ site }) => {
  const { page } = await site.player("Ann");
  for (const path of ["/admin", "/admin/users", "/admin/rulesets/platypus/edit"])
    expect((await page.goto(path))?.status()).toBe(404);
});
