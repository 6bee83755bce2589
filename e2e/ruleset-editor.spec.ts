import { expect, expectAccessible, test } from "./support/fixtures";
import { press } from "./support/forms";

test.use({ steered: true, publishesRulesets: true });

const game = "platypus";
const LIST = "/admin/rulesets/platypus";

const setting = (page, label) => page.getByLabel(label, { exact: true });
const panel = (page) => page.getByRole("region", { name: "Draft", exact: true });

/** An admin, and a ruleset of their own to work on, since a worker's tests share their site. */
async function setUp(site, rules = {}) {
  const boss = await site.player("Boss");
  await site.steer("makeAdmin", boss.name);
  const { id } = await boss.api.ruleset.publish.mutate({ game, name: boss.name, rules });
  const workbench = () => boss.api.admin.workbench.query({ game });
  const named = (all) => all.filter(({ name }) => name.startsWith(boss.name));
  return {
    ...boss,
    id,
    drafts: async () => named((await workbench()).drafts),
    newest: async () => named((await workbench()).versions)[0],
    async open(page, action = "Edit") {
      await page.goto(LIST);
      await page
        .getByRole("listitem")
        .filter({ hasText: `${boss.name} 1` })
        .getByRole("link", { name: action })
        .click();
      await expect(panel(page)).toContainText(`${boss.name} 1`);
      return page;
    },
  };
}

async function save(page) {
  await press(page, "Save the draft");
  await expect(panel(page)).toContainText("The draft is saved.");
}

async function publish(page) {
  await press(page, "Publish");
  await press(page, "Yes, publish it");
}

test("Back and a second tab lose no saved change and make no second draft, and leaving unsaved asks", async ({
  site,
}) => {
  const { page, open, drafts } = await setUp(site);
  const twin = await open(await page.context().newPage());
  await open(page);
  await setting(page, "Rows").fill("5");
  await save(page);
  await page.getByRole("link", { name: "People" }).click();
  await page.waitForURL("**/admin/users");
  await page.goBack();
  await expect(setting(page, "Rows")).toHaveValue("5");

  await setting(page, "Decks").fill("2");
  await expect(panel(page)).toContainText("There are unsaved changes.");
  await expect(panel(page)).not.toContainText("The draft is saved.");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await page.getByRole("link", { name: "People" }).click();
  await asked;
  await expect(setting(page, "Decks")).toHaveValue("2");

  // This tab was opened before there was a draft. It is sent to the one that there is now.
  await press(twin, "Save the draft");
  await panel(twin).getByRole("link", { name: "open that one" }).click();
  await expect(setting(twin, "Rows")).toHaveValue("5");
  await setting(twin, "Hand size").fill("4");
  await save(twin);

  await press(page, "Save the draft");
  await expect(panel(page).getByRole("alert")).toContainText("saved this draft elsewhere");
  await expect(setting(page, "Hand size")).toHaveValue("4");
  await save(page);
  expect(await drafts()).toMatchObject([{ rules: { rows: 5, decks: 2, handSize: 4 } }]);
  await open(page);
  await expect(setting(page, "Decks")).toHaveValue("2");
});

test("publishing from an older tab is refused, until the newer version's changes are brought in", async ({ site }) => {
  const { page, api, name, open, newest, drafts } = await setUp(site);
  await open(page);
  await setting(page, "Rows").fill("5");
  await api.ruleset.publish.mutate({ game, name, rules: { handSize: 4 } });
  await publish(page);
  await expect(panel(page)).toContainText("has reached version 2, and this draft began from version 1");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("button", { name: "Publish", exact: true })).toBeDisabled();
  await expectAccessible(page);
  expect((await newest()).version).toBe(2);

  await press(page, "Bring in those changes");
  await publish(page);
  await page.waitForURL(`**${LIST}`);
  expect([await newest(), await drafts()]).toMatchObject([{ version: 3, rules: { rows: 5, handSize: 4 } }, []]);
});

test("a copy is compared with its original, and a retired name comes back only when that is asked for", async ({
  site,
}) => {
  const { page, api, id, name, open, newest } = await setUp(site, { rows: 4 });
  await open(page, "Copy");
  await expect(setting(page, "Name")).toHaveValue(`${name} copy`);
  await save(page);
  await page.reload();
  await expect(panel(page)).toContainText(`No setting differs from ${name} 1.`);
  await setting(page, "Hand size").fill("99");
  await expect(panel(page).getByRole("alert")).toHaveText("Hand size: Enter a whole number from 0 to 20.");
  await setting(page, "Hand size").fill("3");

  await api.admin.setRulesetRole.mutate({ id, role: "retired" });
  await page.reload();
  await setting(page, "Name").fill(name);
  await press(page, "Publish");
  await expect(page.getByRole("dialog")).toContainText(`${name} is retired`);
  await expect(page.getByLabel("Offer it again now")).not.toBeChecked();
  await press(page, "Yes, publish it");
  await page.waitForURL(`**${LIST}`);
  expect(await newest()).toMatchObject({ version: 2, isRetired: true });
});

test("Cascade rules under which bots never finish get a warning", async ({ site }) => {
  const { page } = await setUp(site);
  await page.goto("/admin/rulesets/cascade/edit?copy=yes");
  await setting(page, "Versus types").fill("1");
  await setting(page, "Longest scored chain").fill("2");
  await setting(page, "Versus target").fill("1000000");
  await expect(panel(page)).toContainText("may never end");
  await setting(page, "Versus target").fill("150");
  await expect(panel(page)).not.toContainText("may never end");
});

test("the rules pages give every chain's points, the refill in versus, and the seats that a ruleset has", async ({
  site,
}) => {
  const { page, id } = await setUp(site, { handSize: 4 });
  await page.goto("/rules/cascade");
  const points = page.getByRole("figure", { name: "Points for a chain" });
  await expect(points.getByRole("definition")).toHaveCount(19);
  await expect(points).toContainText("7 cards330");
  await expect(page.getByRole("region", { name: "Versus, by turns" })).toContainText(
    "whenever fewer than 4 cards are left",
  );
  await page.goto(`/rules/platypus?ruleset=${id}`);
  await expect(page.getByText("Each of the 2 to 4 players")).toBeVisible();
});
