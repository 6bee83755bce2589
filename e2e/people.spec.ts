import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signIn } from "./support/forms";

test.use({ steered: true });

const DAY = 24 * 60 * 60 * 1000;

test("a player blocks and reports another, whom an admin suspends and reinstates", async ({ site }) => {
  const [ann, bob, boss] = [await site.player("Ann"), await site.player("Bob"), await site.player("Boss", PHONE)];
  await site.steer("makeAdmin", boss.name);
  await ann.page.goto(`/players/${bob.name}`);
  await expect(ann.page.locator("html[data-hydrated]")).toBeAttached();
  await press(ann.page, "Block");
  await press(ann.page, "Yes, block");
  await expect(ann.page.getByRole("button", { name: "Unblock" })).toBeVisible();
  await press(ann.page, "Report");
  await ann.page.getByLabel("What happened?").fill("He was rude.");
  await press(ann.page, "Send the report");
  await expect(ann.page.getByRole("button", { name: "Reported" })).toBeVisible();
  await ann.page.goto("/account");
  await press(ann.page, "Unblock");
  await expect(ann.page.getByText("You have blocked nobody.")).toBeVisible();

  const { page } = boss;
  await page.goto("/admin");
  const tabs = await page.getByRole("navigation", { name: "Admin" }).boundingBox();
  expect(tabs?.height).toBeLessThan(50);
  const report = page.getByRole("listitem").filter({ hasText: "He was rude." });
  await expect(report.locator("time")).toBeVisible();
  await report.getByRole("button", { name: "Suspend" }).click();
  expect(await bob.api.account.me.query()).not.toBeNull();
  await press(page, "Yes, suspend");
  await expect(report).toContainText(`${bob.name} is suspended.`);
  await expect(report.getByRole("button")).toHaveText(["Close"]);
  await expectAccessible(page);
  await bob.page.goto("/account");
  await signIn(bob.page, bob.name);
  await expect(bob.page.getByRole("main").getByRole("alert")).toContainText("suspended");

  await page.getByRole("link", { name: "People" }).click();
  const row = page.getByRole("listitem").filter({ hasText: bob.name });
  await row.getByRole("button", { name: "Reinstate" }).click();
  // His address is not confirmed, so he cannot be made an admin.
  await expect(row.getByRole("button")).toHaveText(["Suspend"]);
});

test("closed registration is told at once, and an admin adds somebody", async ({ site }) => {
  const boss = await site.player("Boss", PHONE);
  await site.steer("makeAdmin", boss.name);
  const { page } = boss;
  await page.goto("/admin");
  await press(page, "Close registration");
  try {
    await page.getByRole("link", { name: "Add somebody" }).click();
    const visitor = await site.visitor();
    await visitor.goto("/sign-up");
    await expect(visitor.getByText("takes no new players")).toBeVisible();
    await expect(visitor.getByRole("textbox")).toHaveCount(0);

    const cy = newPerson("Cy");
    await page.getByLabel("Name", { exact: true }).fill(cy.name);
    await page.getByLabel("Email").fill(cy.email);
    await press(page, "Add this person");
    const row = page.getByRole("listitem").filter({ hasText: cy.name });
    await row.getByRole("button", { name: "Make admin" }).click();
    await expect(row).toContainText(`${cy.email} · admin`);
    await expectAccessible(page);
  } finally {
    await boss.api.admin.setRegistration.mutate({ isOpen: true });
  }
});

test("a page renews a sign-in's cookie once it is a day old", async ({ site }) => {
  const { page } = await site.player("Ann");
  await site.steer("advance", 2 * DAY);
  const setCookie = async (path: string) => (await page.request.get(path)).headers()["set-cookie"];
  expect(await setCookie("/icon.svg")).toBeUndefined();
  expect(await setCookie("/rules")).toMatch(/session-token=.*; Max-Age=7776000; Path=\/; HttpOnly; SameSite=Lax$/);
  await page.goto("/account");
  await expect(page).toHaveURL("/account");
});
