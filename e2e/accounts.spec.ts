import type { Page } from "@playwright/test";
import { decode, encode } from "next-auth/jwt";
import { expect, expectAccessible, newPerson, PASSWORD, PHONE, test } from "./support/fixtures";
import { press, signIn, signUp } from "./support/forms";
import { startSiteProcess } from "./support/site-process";

const accountLink = (page: Page, name: string) => page.getByRole("link", { name: `Account: ${name}` });

test("a common password is refused, and what was typed stays", async ({ site }) => {
  const page = await site.visitor(PHONE);
  const ann = newPerson("Ann");
  await page.goto("/sign-up");
  await signUp(page, ann, "iloveyou1");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("too common");
  await expect(page.getByLabel("Email")).toHaveValue(ann.email);
  await expectAccessible(page);
});

test("an emailed link makes an account, survives a mail scanner, and works once", async ({ site }) => {
  const page = await site.visitor();
  const ann = newPerson("Ann");
  await page.goto("/sign-in?next=/new");
  await press(page, "Use an emailed link instead");
  await page.getByLabel("Email").fill(` ${ann.email.toUpperCase()} `);
  await press(page, "Email me a link");
  const { link } = await site.mail.next(ann.email, /sign in/);

  const scanner = await site.visitor();
  await scanner.goto(link);
  await expect(scanner.getByRole("button", { name: "Create my account" })).toBeEnabled();

  await page.goto(link);
  await page.getByLabel("Name").fill(ann.name);
  await press(page, "Create my account");
  await expect(page).toHaveURL("/new");
  await expect(accountLink(page, ann.name)).toBeVisible();

  await scanner.reload();
  await expect(scanner.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
});

test("confirming an address in another browser takes the account's password", async ({ site }) => {
  const ann = await site.player("Ann");
  const phone = await site.visitor(PHONE);
  await phone.goto((await site.mail.next(ann.email, /Confirm/)).link);
  await expectAccessible(phone);
  await phone.getByLabel("Password").fill(PASSWORD);
  await press(phone, "Confirm my address");
  await expect(phone.getByRole("heading", { name: "Your address is confirmed" })).toBeVisible();
  await expect(accountLink(phone, ann.name)).toBeVisible();
  expect(await ann.api.account.me.query()).toMatchObject({ verified: true });
});

test("a reset password signs other browsers out, and only the new one works", async ({ site }) => {
  const ann = await site.player("Ann");
  const page = await site.visitor();
  await page.goto("/sign-in");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await page.getByLabel("Email", { exact: true }).fill(ann.email);
  await press(page, "Email me a link");
  await page.goto((await site.mail.next(ann.email, /Reset/)).link);
  await page.getByLabel("New password").fill("a wholly new phrase");
  await press(page, "Save and sign in");
  await expect(accountLink(page, ann.name)).toBeVisible();

  await ann.page.goto("/account");
  await signIn(ann.page, ann.email, PASSWORD);
  await expect(ann.page.getByRole("main").getByRole("alert")).toContainText("do not go together");
  await signIn(ann.page, ann.email, "a wholly new phrase");
  await expect(ann.page).toHaveURL("/account");
});

test("signing out here ends this sign-in for good; everywhere ends them all", async ({ site }) => {
  const ann = await site.player("Ann");
  const [laptop, tablet] = [await site.visitor(), await site.visitor()];
  for (const page of [laptop, tablet]) {
    await page.goto("/account");
    await signIn(page, ann.name.toLowerCase());
    await expect(page).toHaveURL("/account");
  }

  await ann.page.goto("/account");
  await press(ann.page, "Sign out here");
  await expect(ann.page.getByRole("link", { name: "Sign in" })).toBeVisible();
  // The client still holds a copy of the cookie.
  expect(await ann.api.account.me.query()).toBeNull();
  await tablet.reload();
  await expect(accountLink(tablet, ann.name)).toBeVisible();

  await press(laptop, "Sign out everywhere");
  await expect(laptop.getByRole("link", { name: "Sign in" })).toBeVisible();
  await tablet.reload();
  await expect(tablet).toHaveURL(/\/sign-in/);
});

test("signing in never leads to another site", async ({ site }) => {
  const ann = await site.player("Ann");
  const page = await site.visitor();
  await page.goto(`/sign-in?next=${encodeURIComponent(`//${new URL(site.url).host}/rules`)}`);
  await signIn(page, ann.name);
  await expect(page).toHaveURL("/");
});

test("the unsubscribe page changes nothing until its button is pressed", async ({ site }) => {
  const ann = await site.player("Ann");
  const { email } = newPerson("Bob");
  await ann.api.match.create.mutate({ game: "platypus", seats: 2, invite: [email] });
  const page = await site.visitor();
  await page.goto((await site.mail.next(email)).headers["list-unsubscribe"].slice(1, -1));
  await page.reload();
  await press(page, "Stop these emails");
  await expect(page.getByText("gets no emails")).toBeVisible();
  await page.reload();
  await expect(page.getByText("gets no emails")).toBeVisible();
});

test("a cookie from release 0.1.0 is moved to its new name, and can be signed out", async ({ site }) => {
  const secret = "a secret that is long enough for this one test";
  const upgraded = await startSiteProcess({ AUTH_SECRET: secret });
  try {
    const page = await site.visitor({ baseURL: upgraded.url });
    const context = page.context();
    const ann = newPerson("Ann");
    await page.goto("/sign-up");
    await signUp(page, ann);
    await expect(accountLink(page, ann.name)).toBeVisible();
    const findOwn = async () => (await context.cookies()).find(({ name }) => /^afterimage.*session/.test(name));
    const own = await findOwn();
    const token = await decode({ token: own.value, secret, salt: own.name });
    const name = "authjs.session-token";
    await context.addCookies([{ ...own, name, value: await encode({ token, secret, salt: name }) }]);
    await context.clearCookies({ name: own.name });
    await page.goto("/account");
    expect(await findOwn()).toBeDefined();

    // As in a tab that was opened before the upgrade.
    await expect(page.getByText("(this one)")).toBeVisible();
    await context.clearCookies({ name: own.name });
    await press(page, "Sign out here");
    await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
  } finally {
    await upgraded.stop();
  }
});

test("with no settings, the printed link makes the first admin, and inviting warns of local mail", async ({ site }) => {
  const fresh = await startSiteProcess({});
  try {
    const page = await site.visitor({ baseURL: fresh.url });
    const link = /http\S+first-admin\S+/.exec(fresh.output())?.[0] ?? "";
    await page.goto(link.slice(0, -1));
    await expect(page.getByText("Start the site again, and it prints a new one.")).toBeVisible();
    await page.goto(link);
    await signUp(page, newPerson("Ann"));
    await press(page, "Make me the admin");
    await expect(page.getByRole("heading", { name: "Running the site" })).toBeVisible();

    await page.goto(link);
    await expect(page).toHaveURL("/admin");

    // The worker's site is on the same host name, with another port.
    await page.goto(`${site.url}/sign-up`);
    const bob = newPerson("Bob");
    await signUp(page, bob);
    await expect(accountLink(page, bob.name)).toBeVisible();
    await page.goto("/admin");
    await expect(page.getByRole("heading", { name: "Running the site" })).toBeVisible();

    await page.goto("/new");
    await expect(page.getByText("Emails do not leave this computer.")).toBeVisible();
    await expect(page.getByText("Links say localhost")).toBeVisible();
  } finally {
    await fresh.stop();
  }
});
