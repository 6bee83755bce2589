import { apiClient } from "../test/support/client";
import { expect, expectAccessible, newPerson, PASSWORD, PHONE, test } from "./support/fixtures";
import { press, signIn } from "./support/forms";

test("the profile follows Back and a second tab, and a save sends only what changed", async ({ site }) => {
  const { page, api, name } = await site.player("Ann");
  const ranked = page.getByLabel("Show me on leaderboards");
  await page.goto("/account");
  await expect(page.getByRole("button", { name: "Save my profile" })).toBeEnabled();
  await ranked.uncheck();
  await press(page, "Save my profile");
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByRole("link", { name: "See my profile" }).click();
  await expect(page).toHaveURL(/players/);
  await page.goBack();
  await expect(ranked).not.toBeChecked();

  await api.settings.set.mutate({ isOnLeaderboards: true });
  await page.getByLabel("Name", { exact: true }).fill(`${name} Lee`);
  await press(page, "Save my profile");
  await expect(ranked).toBeChecked();
  expect(await api.account.me.query()).toMatchObject({ name: `${name} Lee`, isOnLeaderboards: true });
});

test("a vacation starts and ends, and uses up a day", async ({ site }) => {
  const { page } = await site.player("Ann", PHONE);
  await page.goto("/account");
  await page.getByLabel("Days away").fill("10");
  await press(page, "Start my vacation");
  await expect(page.getByText("your clocks stand still until")).toBeVisible();
  await press(page, "End my vacation");
  await expect(page.getByText("You have 29 days left this year.")).toBeVisible();
});

test("a token works until it is revoked; neither it nor a changed password stays on the screen", async ({ site }) => {
  const { page, name } = await site.player("Ann", PHONE);
  await page.goto("/account");
  await expect(page.getByText("A token lets a script")).toBeVisible();
  await press(page, "Create a token");
  await page.getByLabel("What is it for?").fill("My bot");
  await press(page, "Create it");
  const script = apiClient(site.url, await page.getByLabel("Your new token").inputValue());
  await expect(page.getByRole("button", { name: "Revoke: My bot" })).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a wholly new phrase");
  await press(page, "Change my password");
  await expect(page.getByText("Your API token works until you revoke it.")).toBeVisible();
  for (const label of ["Current password", "New password"]) await expect(page.getByLabel(label)).toHaveValue("");
  expect((await script.account.me.query())?.name).toBe(name);
  await expectAccessible(page);

  await press(page, "Revoke: My bot");
  await expect(page.getByLabel("Your new token")).toBeHidden();
  expect(await script.account.me.query()).toBeNull();
});

test("deleting an account asks first, and then it is gone", async ({ site }) => {
  const { page, name } = await site.player("Ann");
  await page.goto("/account");
  await expect(page.getByRole("button", { name: "Save my profile" })).toBeEnabled();
  await press(page, "Delete my account");
  await press(page, "Yes, delete it");
  await expect(page).toHaveURL("/");
  await page.goto("/sign-in");
  await signIn(page, name);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("do not go together");
});

test("a guest signs up by link in another browser, and changes address without a password", async ({ site }) => {
  const ann = newPerson("Ann");
  const first = await site.visitor();
  const { ticket } = await apiClient(site.url).account.enterAsGuest.mutate({ name: "Gus" });
  const { csrfToken } = await (await first.request.get("/api/auth/csrf")).json();
  await first.request.post("/api/auth/callback/ticket", { form: { csrfToken, ticket }, maxRedirects: 0 });
  await first.request.post("/api/trpc/match.create", { data: { game: "cascade", seats: 1 } });
  await first.request.post("/api/trpc/account.requestLink", { data: { purpose: "signIn", email: ann.email } });

  const page = await site.visitor(PHONE);
  await page.goto((await site.mail.next(ann.email, /sign in/)).link);
  await expect(page.getByLabel("Bring along what Gus (guest) has played")).toBeChecked();
  await page.getByLabel("Name", { exact: true }).fill(ann.name);
  await press(page, "Create my account");
  await expect(page.locator('a[href^="/m/"]')).toHaveCount(1);

  async function askToChange(email: string) {
    await press(page, "Change my address");
    await expect(page.getByRole("dialog").getByLabel("password")).toHaveCount(0);
    await page.getByRole("dialog").getByLabel("Email").fill(email);
    await press(page, "Send a link to it");
    await expect(page.getByText(`Your address becomes ${email}`)).toBeVisible();
  }
  await page.goto("/account");
  await expect(page.getByRole("button", { name: "Save my profile" })).toBeEnabled();
  await askToChange("typo@bücher.example");
  await press(page, "Cancel the change");
  await expect(page.getByText("Your address becomes")).toBeHidden();

  const { email } = newPerson("Ann");
  await askToChange(email);
  await first.goto((await site.mail.next(email, /Confirm/)).link);
  await expect(first.getByLabel("Password")).toHaveCount(0);
  await press(first, `Sign in as ${ann.name}`);
  await press(first, "Use an emailed link instead");
  await first.getByLabel("Email", { exact: true }).fill(ann.email);
  await press(first, "Email me a link");
  await first.goto((await site.mail.next(ann.email, /sign in/)).link);
  await press(first, `Continue as ${ann.name}`);
  await press(first, "Confirm my address");
  await expect(first.getByText(`${email} belongs to ${ann.name}`)).toBeVisible();
});
