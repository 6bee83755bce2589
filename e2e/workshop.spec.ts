import { readFileSync } from "node:fs";
import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signUp } from "./support/forms";

test.use({ steered: true, publishesRulesets: true });

const game = "platypus";
const setting = (page, label) => page.getByLabel(label, { exact: true });
const panel = (page) => page.getByRole("region", { name: "Your changes" });
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function designer(site, options?) {
  const ann = await site.player("Ann", options);
  await site.steer("confirm", ann.name);
  return ann;
}

async function open(page, path) {
  await page.goto(path);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  return page;
}

test("a visitor is led from a rules page through signing up and confirming to the editor of those rules", async ({
  site,
}) => {
  const [page, ann] = [await site.visitor(PHONE), newPerson("Ann")];
  await open(page, "/rules/platypus?ruleset=platypus-expert-1");
  await link(page, "Make a variant").click();
  await link(page, "Create an account").click();
  await signUp(page, ann);
  await expect(page.getByText("One step is left")).toBeVisible();
  await site.mail.next(ann.email, /^Confirm/);
  await page.getByRole("button", { name: /again/ }).click();
  await page.goto((await site.mail.next(ann.email, /^Confirm/)).link);
  await press(page, "Confirm my address");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(panel(page).getByRole("row", { name: "Tiles match by Word Word and colour" })).toBeVisible();
  await expect(page.locator('header a[href="/workshop"]')).toHaveCount(0);

  await setting(page, "Hand size").fill("99");
  await page.getByRole("button", { name: "These rules cannot be played" }).click();
  await expect(panel(page).getByRole("alert")).toBeInViewport();
  await expect(page.getByRole("button", { name: "Save the variant" })).toBeDisabled();
  await press(page, "Reset Hand size");
  await expect(setting(page, "Hand size")).toHaveValue("3");
  await setting(page, "Name").fill("Mine");
  await expectAccessible(page);
  await press(page, "Save the variant");
  await expect(page.getByRole("heading", { name: "Mine", level: 1 })).toBeVisible();
  await expect(page.locator('header a[href="/workshop"]')).toHaveCount(1);
});

test("unsaved work is guarded, and neither a second tab nor a lost answer loses or doubles a save", async ({
  site,
}) => {
  const { page, api } = await designer(site);
  const { variantId: id } = await api.variant.save.mutate({ game, name: "Tiny", rules: { rows: 3 } });
  await open(page, `/workshop/${id}/edit`);
  await setting(page, "Hand size").fill("4");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await link(page, "Back to the variant").click();
  await asked;

  await api.variant.save.mutate({ game, name: "Tiny", rules: { rows: 3, columns: 5 } });
  await setting(page, "Notes").fill("Fuller hands");
  await press(page, "Save as version 2");
  await expect(panel(page).getByRole("alert")).toContainText("Version 2 was saved meanwhile");
  await expect(setting(page, "Columns")).toHaveValue("5");

  await page.route("**/variant.save", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Save as version 3");
  await expect(panel(page).getByRole("alert")).not.toContainText("meanwhile");
  await expect(panel(page).getByRole("alert")).toBeVisible();
  await press(page, "Save as version 3");
  await page.waitForURL(`**/workshop/${id}`);
  expect(await api.variant.get.query({ id })).toMatchObject({
    ruleset: { version: 3, description: "Fuller hands", rules: { rows: 3, columns: 5, handSize: 4 } },
  });
});

test("edits outlast the deletion of their variant, and can be kept as a file", async ({ site }) => {
  const { page, api } = await designer(site);
  const { variantId: id } = await api.variant.save.mutate({ game, name: "Tiny", rules: { rows: 3 } });
  await open(page, `/workshop/${id}/edit`);
  await setting(page, "Hand size").fill("4");
  await api.variant.delete.mutate({ id });
  // A return to the tab loads everything again.
  const reloaded = page.waitForResponse(/lab\.choices/);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await reloaded;
  await press(page, "Save as version 2");
  await expect(panel(page).getByText("Your settings are still here.")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).rules).toMatchObject({ rows: 3, handSize: 4 });
});

test("a file and a proposal open in the editor, and Play it yourself saves first", async ({ site }) => {
  const { page, api } = await designer(site);
  await open(page, `/workshop/new?game=platypus&rules=${encodeURIComponent('{"rows":3}')}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const file = readFileSync(await download.path(), "utf8").replace("My Platypus", "From a file");
  await open(page, "/workshop/new?game=platypus&rules=nonsense");
  await expect(page.getByText("they have been left out")).toBeVisible();
  await page.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(file) });
  await expect(setting(page, "Rows")).toHaveValue("3");
  await press(page, "Play it yourself");
  await press(page, "Start");
  await page.waitForURL("**/m/*");
  const match = await api.match.get.query({ id: page.url().split("/").pop() });
  expect(match).toMatchObject({ status: "playing", rules: { rows: 3 }, ruleset: { name: "From a file" } });
  await page.goBack();
  await expect(page.getByRole("button", { name: "Save as version 2" })).toBeVisible();
});

test("a variant is listed, unfurls, is reported and taken down, and its owner learns why", async ({ site }) => {
  const [ann, bob, boss] = [await designer(site), await site.player("Bob"), await site.player("Boss")];
  await site.steer("makeAdmin", boss.name);
  const name = `<i>${ann.name}</i>`;
  const { variantId: id } = await ann.api.variant.save.mutate({ game, name, pitch: "Over in minutes.", rules: {} });
  await open(bob.page, `/v/${id}`);
  await expect(bob.page.getByRole("heading", { name: "Variant not found" })).toBeVisible();
  await open(ann.page, `/workshop/${id}`);
  await link(ann.page, "Manage").click();
  await ann.page.getByRole("radio", { name: /^Listed/ }).check();
  await expect(ann.page.getByLabel("Link to its page")).toHaveValue(`${site.url}/v/${id}`);
  const html = await (await fetch(`${site.url}/v/${id}`, { headers: { "user-agent": "Slackbot" } })).text();
  expect(html).toContain('<meta property="og:description" content="Over in minutes."');

  await open(bob.page, "/workshop");
  await link(bob.page, name).click();
  await press(bob.page, "Report");
  await bob.page.getByLabel("What is wrong with it?").fill("Too short");
  await bob.page
    .getByRole("dialog")
    .getByRole("button", { name: /report/i })
    .click();
  await expect(bob.page.getByRole("dialog")).toBeHidden();

  await open(boss.page, "/admin");
  await link(boss.page, "See the variant").click();
  await press(boss.page, "Take down");
  await boss.page.getByLabel("The reason").fill("It is no game.");
  await press(boss.page, "Yes, take it down");
  await expect(boss.page.getByRole("button", { name: "Restore" })).toBeVisible();
  await open(ann.page, `/workshop/${id}`);
  await expect(ann.page.getByText("taken this variant down: It is no game.").first()).toBeVisible();
  await expect(link(ann.page, "Change the rules")).toBeHidden();
  await link(ann.page, "Manage").click();
  await press(ann.page, "Delete");
  await press(ann.page, "Yes, delete it");
  await ann.page.waitForURL("**/workshop");
  expect(await ann.api.variant.mine.query()).toEqual([]);
});

test("an admin adopts a variant with credit, and closes the workshop", async ({ site }) => {
  const [ann, { page, name, api }] = [await designer(site), await site.player("Boss")];
  await site.steer("makeAdmin", name);
  await ann.api.variant.save.mutate({ game, name: `Z ${ann.name}`, rules: { rows: 3 } });
  await open(page, "/admin/variants");
  await page.getByLabel("Name or owner").fill(ann.name);
  await link(page, `Z ${ann.name}`).click();
  await press(page, "Adopt version 1");
  await press(page, "Offer it to everybody");
  await page.waitForURL("**/admin/rulesets/platypus");
  await open(page, "/admin/variants");
  try {
    await press(page, "Close the workshop");
    await expect(page.getByText("The workshop is closed")).toBeVisible();
    await open(ann.page, "/rules/platypus");
    await link(ann.page, `Z ${ann.name}`).click();
    await expect(ann.page.getByText(`Designed by ${ann.name}.`)).toBeVisible();
    await expect(link(ann.page, "Make a variant")).toBeHidden();
  } finally {
    await api.admin.setWorkshop.mutate({ isOpen: true });
  }
});
