import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { cell, faceUp } from "./support/platypus";
import { openMatch, prompt, startMatch } from "./support/table";

test.use({ steered: true, publishesRulesets: true });

async function admin(site) {
  const boss = await site.player("Boss", PHONE);
  await site.steer("makeAdmin", boss.name);
  return boss;
}

/** Every tile has the one word, and its action is always on offer. */
async function revealTwoOf(site, word, changes = {}) {
  const boss = await admin(site);
  const rules = { words: [word], copiesPerColour: 10, rows: 4, columns: 4, actionDespiteMatch: true, ...changes };
  const { id: rulesetId } = await boss.api.ruleset.publish.mutate({ game: "platypus", name: boss.name, rules });
  const { id, players } = await startMatch([boss, await site.player("Bob", PHONE)], { rulesetId, recall: "open" });
  for (const { page } of players) await openMatch(page, id);
  const [first, second] = players.map(({ page }) => page);
  await cell(first, "A1").tap();
  await cell(first, "B1").tap();
  await expect(faceUp(first)).toHaveCount(2);
  return { first, second };
}

const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });

test("a PEEK turns a tile up for the mover alone", async ({ site }) => {
  const { first, second } = await revealTwoOf(site, "PEEK");
  await press(first, "PEEK");
  await cell(first, "C3").tap();
  await press(first, "Peek at C3");
  await expect(cell(first, "C3")).toHaveAccessibleName(/^C3, \w+ PEEK/);
  await shoot(first, "peek");
  await expect(cell(first, "C3")).toHaveAccessibleName(/^C3, face down, seen as/);
  await expect(prompt(second)).toContainText("Your turn");
  await expect(cell(second, "C3")).toHaveAccessibleName("C3, face down");
});

test("an action's button has the word of the reader's tiles", async ({ site }) => {
  const { first } = await revealTwoOf(site, "PEEK");
  await first.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  await expect(first.getByRole("button", { name: "GUCK", exact: true })).toBeVisible();
});

test("a score earns another turn, and faint faces follow a MOVE to an empty cell", async ({ site }) => {
  const { first, second } = await revealTwoOf(site, "MOVE", { scoreAgain: true });
  await press(first, /^Score/);
  await expect(prompt(first)).toContainText("You go again.");
  await cell(first, "C1").tap();
  await cell(first, "D1").tap();
  await press(first, "MOVE");
  await cell(first, "A1").tap();
  await cell(first, "C1").tap();
  await shoot(first, "move");
  await press(first, "Move C1 to A1");
  await expect(cell(second, "A1")).toHaveAccessibleName(/^A1, face down, seen as \w+ MOVE/, { timeout: 30_000 });
  await expect(cell(second, "C1")).toHaveAccessibleName("C1, empty");
});

test("the editor takes counts for single tiles and points by chain length, and Expert's rules tell of colours", async ({
  site,
}) => {
  const { page } = await admin(site);
  async function editClassic(game) {
    await page.goto(`/admin/rulesets/${game}`);
    await page.getByRole("listitem").filter({ hasText: "Classic 1" }).getByRole("link", { name: "Edit" }).click();
    await expect(page.getByText("No setting differs")).toBeVisible();
  }
  page.on("dialog", (dialog) => dialog.accept());
  await editClassic("platypus");
  await page.getByText("Counts for single tiles").click();
  await page.getByLabel("Counts for single tiles DRAW: red").fill("5");
  await expect(page.getByRole("row", { name: /none 5 × DRAW red/ })).toBeVisible();
  await shoot(page, "counts");
  await expectAccessible(page);

  await editClassic("cascade");
  await page.getByLabel("Points by chain length").check();
  await page.getByLabel("3 cards").fill("25");
  await expect(page.getByRole("row", { name: /none 10, 25, 30, 40/ })).toBeVisible();
  await shoot(page, "chain-points");

  await page.goto("/rules/platypus?ruleset=platypus-expert-1");
  await expect(page.getByText("A rainbow matches any colour of its word.")).toBeVisible();
  await shoot(page, "expert");
});
