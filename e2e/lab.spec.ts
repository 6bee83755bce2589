import { examine } from "./support/examine";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";

test.use({ steered: true });

/** It runs until it is cancelled. */
const LONG_TASK = { type: "simulate", game: "cascade", seats: 1, games: 5000, strength: "perfect" };
const SLOW = { timeout: 90_000 };

async function designer(site, options = undefined) {
  const ann = await site.player("Ann", options);
  await ann.api.account.verify.mutate({ token: (await site.mail.next(ann.email, /^Confirm/)).link.split("/").pop() });
  const { variantId: id } = await ann.api.variant.save.mutate({ game: "platypus", name: "Pocket", rules: { rows: 2 } });
  return { ...ann, id, lab: ann.page.getByRole("region", { name: "The lab" }) };
}

test("a designer's comparison outlasts a reload, is shared by link, and goes stale", async ({ site }) => {
  test.slow();
  const { page, api, id, lab } = await designer(site, PHONE);
  await page.goto(`/workshop/${id}`);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await lab.getByRole("combobox", { name: "Games" }).selectOption("100");
  await expect(page.locator(".recharts-wrapper")).toHaveCount(0);
  await press(page, "Simulate");
  await expect(lab.getByRole("heading", { name: "Pocket 1 against Classic 1" })).toBeVisible();
  await page.reload();
  await expect(lab.getByRole("row", { name: "Games 100 100" })).toBeVisible(SLOW);
  const wins = lab.getByRole("figure", { name: /^Wins by seat/ });
  await expect(wins.locator(".recharts-bar-rectangle")).toHaveCount(4);
  await wins.getByText("Show the figures").click();
  await expect(wins.getByRole("row", { name: /^Seat 1 [\d.]+% ± [\d.]+ [\d.]+% ± [\d.]+$/ })).toBeVisible();
  await expectAccessible(page);

  await press(page, "Share this run");
  await expect(lab.getByLabel("Link to this run")).toHaveValue(/^http/);
  const link = await lab.getByLabel("Link to this run").inputValue();
  await api.variant.save.mutate({ id, game: "platypus", name: "Pocket", rules: { rows: 3 } });
  const visitor = await site.visitor(PHONE);
  await examine(visitor, "lab-run", link);
  await visitor.goto(link);
  await expect(visitor.getByText("these rules have a newer version")).toBeVisible();

  await examine(page, "lab-runs", "/lab");
  await page.goto("/lab");
  await expect(page.getByRole("listitem").filter({ hasText: "Pocket 1" })).toContainText(/Stale.*Shared/);
  await press(page, "Delete");
  await press(page, "Yes, delete it");
  await expect(page.getByText("No runs yet")).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByRole("heading", { name: "This lab run cannot be opened" })).toBeVisible();
});

test("a sweep shows what cannot be played, and a search's proposal is one tap from the editor", async ({ site }) => {
  test.slow();
  const { page, api, id, lab } = await designer(site);
  await page.goto(`/workshop/${id}/edit`);
  await lab.getByRole("combobox", { name: "Games" }).selectOption("100");
  await lab.getByRole("radio", { name: /^What does one setting do/ }).check();
  await lab.getByLabel("Setting to sweep").selectOption("Rows");
  await lab.getByLabel("From", { exact: true }).fill("9");
  await lab.getByLabel("To", { exact: true }).fill("12");
  await press(page, "Sweep");
  await expect(lab.getByText("12: cannot be played. Too few tiles")).toBeVisible(SLOW);

  await lab.getByRole("radio", { name: /^Which rules meet my goals/ }).check();
  await press(page, "Search");
  await expect(lab.getByRole("alert")).toContainText("at least one setting");
  await lab.getByRole("checkbox", { name: /^Even seats/ }).uncheck();
  await lab.getByRole("checkbox", { name: /^Turns with an action/ }).check();
  await lab.getByLabel("Add a setting").selectOption("matchOn");
  await press(page, "Search");
  await lab.getByRole("button", { name: "Use these rules" }).click(SLOW);
  const matchOn = page.getByRole("region", { name: "Settings" }).locator("select:has(option[value=face])");
  await expect(matchOn).toHaveValue("face");
  await expect(lab.getByText("other rules than those on this page now")).toBeVisible();
  await expectAccessible(page);

  const run = (await api.lab.list.query()).find(({ type }) => type === "search");
  const other = await page.context().newPage();
  await other.goto(`/lab/${run.id}`);
  await other.getByRole("link", { name: "Open in the editor" }).click();
  await expect(other.locator("select:has(option[value=face])")).toHaveValue("face");
});

test("a run that waits shows its place, and can be cancelled", async ({ site }) => {
  const [busy, { page, id, lab }] = [await designer(site), await designer(site)];
  const runs = [];
  for (let count = 0; count < 3; count++) runs.push(await busy.api.lab.start.mutate({ task: LONG_TASK }));
  await page.goto(`/workshop/${id}?tab=lab`);
  await press(page, "Simulate");
  await expect(lab.getByText("This run is next in the queue.")).toBeVisible();
  await press(page, "Cancel");
  await expect(lab.getByText("This run was cancelled.")).toBeVisible();
  for (const run of runs) await busy.api.lab.cancel.mutate(run);
});
