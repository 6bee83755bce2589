import { devices } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";
import { answer, startListener } from "../test/support/listener";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { moveByApi, PASSED_TURN } from "./support/platypus";

// The headless shell shows no notifications.
test.use({
  steered: true,
  channel: "chromium",
  launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
});

/** A browser with no network cannot subscribe, so this gives the page a subscription at the test's own push service. */
function standInForPushService(subscription) {
  const current = () =>
    localStorage.isSubscribed
      ? { toJSON: () => subscription, unsubscribe: async () => delete localStorage.isSubscribed }
      : null;
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async () => {
    localStorage.isSubscribed = "yes";
    return current();
  };
}

/** Returns the match's id, with `player` to move. */
async function startMatch(player, other) {
  const { id, inviteCode } = await player.api.match.create.mutate({ game: "platypus", seats: 2 });
  const { you, turn } = await other.api.match.join.mutate({ inviteCode });
  if (you === turn) await moveByApi(other, id, ...PASSED_TURN);
  return id;
}

let listener: Awaited<ReturnType<typeof startListener>>;
test.beforeEach(async ({ site }) => {
  listener = await startListener();
  await site.steer("allowOutbound", listener.host);
});
test.afterEach(() => listener.close());

test("push is offered after a first turn, shown with the page closed, replaced, and ended by signing out", async ({
  site,
}) => {
  const ann = await site.player("Ann", { ...PHONE, permissions: ["notifications"] });
  const bob = await site.player("Bob");
  const { page } = ann;
  const context = page.context();
  const service = listener.browser();
  await context.addInitScript(standInForPushService, service.subscription);
  const id = await startMatch(ann, bob);
  await page.goto(`/m/${id}`);
  await expect(page.getByText("Post to Discord or Slack")).toBeVisible();
  await expect(page.getByText("Notify me")).toBeHidden();
  await moveByApi(ann, id, ...PASSED_TURN);
  await expect(page.getByText("Notify me")).toBeInViewport();
  await expectAccessible(page);
  await press(page, "Notify me");
  await expect(page.getByText("even when it is closed")).toBeVisible();

  await page.goto("about:blank");
  const cdp = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    cdp.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await cdp.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  const deliver = (data) => cdp.send("ServiceWorker.deliverPushMessage", { origin: site.url, registrationId, data });
  const [worker] = context.serviceWorkers();
  const shown = () =>
    worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title }) => title));
  // A match's page takes down its notifications as it loads. A second delivery only replaces the first.
  const expectShown = (data, titles) =>
    expect(async () => {
      await deliver(data);
      await expect.poll(shown, { timeout: 3000 }).toEqual(titles);
    }).toPass({ timeout: 30_000 });
  await worker.evaluate(() => {
    self.navigator.setAppBadge = async (count) => Object.assign(self, { badge: count });
  });

  await moveByApi(bob, id, ...PASSED_TURN);
  await expect.poll(() => service.pushes().length).toBe(1);
  const [push] = service.pushes();
  await expectShown(JSON.stringify(push), [`Your turn in Platypus with ${bob.name}`]);
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(1);
  await expectShown(JSON.stringify({ ...push, title: "Later" }), ["Later"]);

  // Only a real tap may open or focus a window, so the worker's calls are recorded instead.
  const tap = () =>
    worker.evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      return new Promise((resolve) => {
        self.clients.openWindow = async (path) => resolve(`open ${path}`);
        WindowClient.prototype.focus = async () => resolve("focus");
        self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
      });
    });
  expect(await tap()).toBe(`open /m/${id}`);
  await page.goto(`/m/${id}`);
  await expectShown(JSON.stringify(push), [push.title]);
  expect(await tap()).toBe("focus");
  await expectShown("not JSON", ["Afterimage"]);

  await page.goto("/account");
  await expect(page.getByRole("listitem").filter({ hasText: "Delivered." })).toContainText("This browser");
  await press(page, "Sign out here");
  await page.waitForURL("/");
  expect([await shown(), await page.evaluate(() => localStorage.isSubscribed)]).toEqual([[], undefined]);
});

test("a club's page offers push once there is a season to be told of", async ({ site }) => {
  const { page, api } = await site.player("Ann", { ...PHONE, permissions: ["notifications"] });
  await page.addInitScript(standInForPushService, listener.browser().subscription);
  const { id } = await api.club.create.mutate({ name: "Otters" });
  await api.season.create.mutate({ clubId: id, game: "cascade", format: "sameDeal" });
  await page.goto(`/clubs/${id}`);
  await press(page, "Notify me");
  await expect(page.getByText("even when it is closed")).toBeVisible();
  await expect(page.getByRole("button", { name: "Start the season" })).toHaveCount(0);
});

test("an iPhone is told of the home screen, and can decline", async ({ site }) => {
  const ann = await site.player("Ann", { ...PHONE, userAgent: devices["iPhone 13"].userAgent });
  const { page } = ann;
  await page.addInitScript(() => delete window.PushManager);
  const id = await startMatch(ann, await site.player("Bob"));
  await moveByApi(ann, id, ...PASSED_TURN);
  await page.goto(`/m/${id}`);
  await press(page, "Notify me");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close");
  await press(page, "Not now");
  await page.reload();

  const inbox = listener.inbox();
  await page.getByText("Post to Discord or Slack").click();
  await press(page, "Add a chat channel");
  await page.getByLabel("Webhook address").fill(inbox.url);
  await press(page, "Add it");
  await press(page, "Test Discord");
  await expect(page.getByText("Delivered.")).toBeVisible();
  await expect(page.getByText("Notify me")).toBeHidden();
  await expectAccessible(page);
});

test("a guest adds a webhook, tests it and sees it switched off, as does an admin", async ({ site }) => {
  const boss = await site.player("Boss");
  await site.steer("makeAdmin", boss.name);
  const { inviteCode } = await boss.api.match.create.mutate({ game: "platypus", seats: 3 });
  const page = await site.visitor(PHONE);
  await page.goto(`/join/${inviteCode}`);
  await page.getByLabel("What shall we call you?").fill("Gus");
  await press(page, "Join as a guest");
  await page.getByRole("link", { name: "turn on notifications" }).click();

  const inbox = listener.inbox();
  await press(page, "Add a chat app");
  await page.getByRole("radio", { name: "JSON" }).check();
  await page.getByLabel("Webhook address").fill("https://localhost/hook");
  await press(page, "Add it");
  await expect(page.getByText("not on the public internet")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Webhook address").fill(` ${inbox.url} `);
  await press(page, "Add it");
  await expect(page.getByLabel("Signing secret")).toHaveValue(/^whsec_/);
  inbox.answerWith(answer(404));
  await press(page, "Test JSON");
  await expect(page.getByText("Switched off.")).toBeVisible();
  await expectAccessible(page);
  await boss.page.goto("/admin/mail");
  await expect(boss.page.getByText("0 working, 0 failing, 1 switched off")).toBeVisible();
  await press(page, "Remove JSON");
  await expect(page.getByLabel("Signing secret")).toBeHidden();
});
