import { expect, newPerson, PHONE, test } from "./support/fixtures";
import { signUp } from "./support/forms";
import { setHidden } from "./support/table";
import { translate } from "./support/translator";

const matchLinks = (page) => page.getByRole("main").locator('a[href^="/m/"]');
const follow = (page, name) => page.getByRole("banner").getByRole("link", { name }).click();
const hydrated = (page) => expect(page.locator("html[data-hydrated]")).toBeAttached();

test("Back and a return to the tab show the page as it is now, and an ended sign-in takes its lists along", async ({
  site,
}) => {
  const { page, api } = await site.player("Ann");
  const create = () => api.match.create.mutate({ game: "platypus", seats: 2 });
  await create();
  await page.goto("/");
  await expect(matchLinks(page)).toHaveCount(1);
  await hydrated(page);
  await follow(page, "Rules");
  await expect(page).toHaveURL("/rules");

  await create();
  let release = () => {};
  const isReleased = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/_rsc=/, (route) => isReleased.then(() => route.continue()));
  await page.goBack();
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(matchLinks(page)).toHaveCount(0);
  release();
  await expect(matchLinks(page)).toHaveCount(2);

  await setHidden(page, true);
  await create();
  await setHidden(page, false);
  await expect(matchLinks(page)).toHaveCount(3);

  await page.context().setOffline(true);
  const failed = page.waitForEvent("requestfailed");
  await setHidden(page, false);
  await failed;
  await expect(matchLinks(page)).toHaveCount(3);

  await page.context().clearCookies();
  await page.context().setOffline(false);
  await expect(page.getByRole("banner").getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(matchLinks(page)).toHaveCount(0);
});

test("the theme follows the system until one is chosen, which then holds from a page's first frame", async ({
  site,
}) => {
  const page = await site.visitor({ colorScheme: "dark" });
  const [dark, light] = ["rgb(21, 18, 31)", "rgb(250, 246, 238)"];
  await page.goto("/rules");
  await hydrated(page);
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await page.getByLabel("Theme").selectOption("Light");
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  expect(await (await page.request.get("/")).text()).toContain('data-theme="light"');

  await page.emulateMedia({ colorScheme: "light" });
  await page.getByLabel("Theme").selectOption("Dark");
  await page.reload();
  await hydrated(page);
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await page.getByLabel("Theme").selectOption("System");
  await expect(page.locator("body")).toHaveCSS("background-color", light);
});

test("under a translator a form is sent, and text that changes is shown as it is now", async ({ site }) => {
  const page = await site.visitor();
  await page.goto("/sign-up");
  await hydrated(page);
  await translate(page);
  await signUp(page, newPerson("Ann"));
  await expect(page).toHaveURL("/");

  const { page: own, api } = await site.player("Bob");
  const solo = () => api.match.create.mutate({ game: "platypus", seats: 2, bots: ["casual"] });
  const waiting = async () => (await api.match.waiting.query()).length;
  await solo();
  await expect.poll(waiting).toBe(1);
  await own.goto("/rules");
  await expect(own.getByRole("banner")).toContainText("1 turn waiting");
  await translate(own, "»");
  await solo();
  await expect.poll(waiting).toBe(2);
  await setHidden(own, false);
  await expect(own.getByRole("banner")).toContainText("»2 turns waiting");
});

test("the phone's menu needs no popover, and closes on Escape and on following a link", async ({ site }) => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await hydrated(page);
  const [menu, rules] = [page.getByRole("button", { name: "Menu" }), page.getByRole("banner").getByText("Rules")];
  await expect(page.locator("[popover]")).toHaveCount(0);
  await menu.click();
  await expect(rules).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(rules).toBeHidden();
  await menu.click();
  await rules.click();
  await expect(page).toHaveURL("/rules");
  await expect(rules).toBeHidden();
});

test("a page is sent its own words, and not those of other pages", async ({ site }) => {
  const html = await (await (await site.visitor()).request.get("/sign-in")).text();
  expect(html).toContain("ui:showPassword");
  expect(html).not.toMatch(/\\"(platypus|cascade|illegal|lab):/);
});

test("a match's words come in a file that the browser keeps, in the reader's language", async ({ site }) => {
  const { page, api } = await site.player("Ann", { locale: "de-DE" });
  const { id } = await api.match.create.mutate({ game: "platypus", seats: 2, bots: ["casual"] });
  const arriving = page.waitForResponse(/words\.json/);
  const html = await (await page.goto(`/m/${id}`)).text();
  const file = await arriving;
  expect(file.headers()["cache-control"]).toContain("immutable");
  expect(html.split("</head>")[0]).toContain("/words.json");
  const words = await file.json();
  expect([html.includes("platypus:hand"), "cascade:grid" in words]).toEqual([false, false]);
  await expect(page.locator("[data-following=true]")).toBeAttached();
  await expect(page.getByRole("group", { name: words["platypus:hand"] })).toBeVisible();
  expect(words["platypus:hand"]).not.toBe("Your hand");

  const ofAnotherRelease = await page.request.get(file.url().replace(/hash=\w+/, "hash=other"));
  expect(ofAnotherRelease.headers()["cache-control"]).toBe("no-store");
  expect((await page.request.get("/words.json?page=constructor")).status()).toBe(404);
});
