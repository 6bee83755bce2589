import { startMailServer } from "../test/support/smtp";
import { test as base, expect, newPerson, PHONE } from "./support/fixtures";
import { startOidcProvider } from "./support/oidc";
import { startSiteProcess } from "./support/site-process";

const test = base.extend({
  oidc: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const oidc = await startOidcProvider();
      await use(oidc);
      oidc.close();
    },
    { scope: "worker" },
  ],
  running: [
    async ({ oidc }, use) => {
      const mail = await startMailServer();
      const site = await startSiteProcess({ SMTP_URL: mail.url, ...oidc.settings });
      oidc.register(site.url);
      await use({ url: site.url, mail, steer: site.steer });
      await site.stop();
      await mail.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function logIn(page, name) {
  await page.getByLabel("Login").fill(name);
  await press(page, "Allow");
}

test("a guest signs up through a provider, and is back at their match", async ({ site }) => {
  const page = await site.visitor(PHONE);
  const call = async (path, data) =>
    (await (await page.request.post(`/api/trpc/${path}`, { data })).json()).result.data;
  const { ticket } = await call("account.enterAsGuest", {});
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  await page.request.post("/api/auth/callback/ticket", { form: { csrfToken, ticket }, maxRedirects: 0 });
  const { id } = await call("match.create", { game: "platypus", seats: 2 });

  await page.goto(`/sign-in?next=/m/${id}`);
  await press(page, "Continue with Club");
  await page.getByLabel("Login").waitFor();
  await page.goBack();
  await press(page, "Continue with Club");
  await press(page, "Deny");
  await expect(page.getByText("The sign-in was cancelled")).toBeVisible();
  await page.getByRole("link", { name: "Back to signing in" }).click();
  await press(page, "Continue with Club");
  const { name, email } = newPerson("Gus");
  await logIn(page, name);
  await expect(page).toHaveURL(`/m/${id}`);
  await expect(page.getByRole("main")).toContainText(name);
  const { result } = await (await page.request.get("/api/trpc/account.me")).json();
  expect(result.data).toMatchObject({ name, email, verified: true, isGuest: false });
});

test("an account links a provider, signs in with it elsewhere, and unlinks it", async ({ site }) => {
  const ann = await site.player("Ann", PHONE);
  const login = newPerson("Other").name;
  await ann.page.goto("/account");
  await press(ann.page, "Link: Club");
  await logIn(ann.page, login);
  await expect(ann.page.getByText("You can sign in with it.")).toBeVisible();

  const laptop = await site.visitor();
  await laptop.goto("/account");
  await press(laptop, "Continue with Club");
  await logIn(laptop, login);
  await expect(laptop.getByRole("heading", { level: 1 })).toHaveText(ann.name);
  await press(laptop, "Unlink: Club");
  await expect(laptop.getByText("Not linked.")).toBeVisible();

  await press(laptop, "Link: Club");
  await expect(laptop.getByText("You can sign in with it.")).toBeVisible();
  const bob = await site.player("Bob");
  await bob.page.goto("/account");
  await press(bob.page, "Link: Club");
  await logIn(bob.page, login);
  await expect(bob.page.getByText("linked to another account")).toBeVisible();
});

test("a provider that hangs is given up on, with a way to try again", async ({ site, oidc }) => {
  test.slow();
  const [leaving, returning] = [await site.visitor(PHONE), await site.visitor(PHONE)];
  for (const page of [leaving, returning]) await page.goto("/sign-in?next=/new");
  await press(returning, "Continue with Club");
  await returning.getByLabel("Login").fill(newPerson("Hal").name);
  oidc.hangAt("/.well-known/");
  await press(leaving, "Continue with Club");
  await returning.getByRole("button", { name: "Allow" }).click({ timeout: 30_000 });
  await expect(leaving.getByText("Club did not answer.")).toBeVisible({ timeout: 30_000 });
  await expect(returning.getByText("did not answer in time")).toBeVisible({ timeout: 30_000 });

  oidc.hangAt();
  await returning.getByRole("link", { name: "Back to signing in" }).click();
  await press(returning, "Continue with Club");
  await expect(returning).toHaveURL("/new");
});
