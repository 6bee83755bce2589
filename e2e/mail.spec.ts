import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";

test.use({ steered: true });

const HOUR = 3_600_000;
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const invite = (host, whom) => host.api.match.create.mutate({ game: "platypus", seats: 2, invite: [whom] });

async function save(page) {
  await press(page, "Save when to tell me");
  await expect(page.getByText("Saved, with times in Asia/Tokyo.")).toBeVisible();
}

test("a digest and quiet hours outlast Back and another device's save, and the digest comes", async ({ site }) => {
  const ann = await site.player("Ann", { ...PHONE, timezoneId: "Asia/Tokyo" });
  const { page } = ann;
  await page.goto("/account");
  await expect(page.getByLabel("Time zone")).toHaveValue("Asia/Tokyo");
  await choose(page, "Invitations", "digest");
  await choose(page, "Digest at", "18");
  await choose(page, "Quiet from", "22");
  await save(page);
  await page.getByRole("link", { name: "See my profile" }).click();
  await page.waitForURL(/players/);
  await page.goBack();
  await expect(page.getByLabel("Invitations", { exact: true })).toHaveValue("digest");

  await ann.api.mail.changePreferences.mutate({ kinds: { start: "never" } });
  await choose(page, "Results", "never");
  await save(page);
  expect((await ann.api.mail.choices.query()).preferences).toEqual({
    kinds: { invitation: "digest", start: "never", turn: "now", reminder: "now", result: "never" },
    timeZone: "Asia/Tokyo",
    digestHour: 18,
    quiet: { from: 22, to: 7 },
  });
  await expectAccessible(page);

  await ann.api.mail.changePreferences.mutate({ timeZone: "Europe/Lisbon", quiet: null });
  await page.reload();
  await expect(page.getByLabel("Time zone")).toHaveValue("Europe/Lisbon");
  await press(page, "Use this device's: Asia/Tokyo");
  await save(page);

  const boss = await site.player("Boss");
  await site.steer("makeAdmin", boss.name);
  await invite(boss, ann.name);
  await invite(boss, ann.email);
  await boss.page.goto("/admin/mail");
  await expect(boss.page.getByText("Held by its reader's choices")).toHaveCount(2, { timeout: 15_000 });
  await site.steer("advance", 24 * HOUR);
  await site.mail.next(ann.email, /^2 things have happened/);
});

test("an unconfirmed account sees that it has unsubscribed, and undoes it", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob")];
  const { page } = ann;
  await invite(bob, ann.name);
  const { headers } = await site.mail.next(ann.email, /invites you/);
  await page.goto(headers["list-unsubscribe"].slice(1, -1));
  await press(page, "Stop these emails");
  await expect(page.getByText(`${ann.email} gets no emails`)).toBeVisible();
  await page.goto("/account");
  await expect(page.getByText(`${ann.email} gets no emails`)).toBeVisible();
  await press(page, "Send these emails again");
  await expect(page.getByText(`${ann.email} gets emails`)).toBeVisible();
  await invite(bob, ann.name);
  await site.mail.next(ann.email, /invites you/);
});

test("an admin sees why mail fails, and sends it once that is mended", async ({ site }) => {
  const boss = await site.player("Boss", PHONE);
  const { page } = boss;
  await site.steer("makeAdmin", boss.name);
  await site.mail.next(boss.email, /^Confirm/);
  site.mail.misbehave({ at: "RCPT", reply: "530 5.7.0 Authentication required" });
  try {
    await page.goto("/admin/mail");
    await invite(boss, "waiting@example.com");
    await press(page, "Send a test email");
    await expect(page.getByText(/The mail server did not take it: .*530/)).toBeVisible();
    await expect(page.getByText("Check the user name and password in SMTP_URL.")).toBeVisible();
    const row = page.getByRole("listitem").filter({ hasText: "Invitation to waiting@example.com" });
    await expect(row).toContainText("After 1 attempt", { timeout: 15_000 });
    await expectAccessible(page);
    await page.goto("/admin");
    await expect(page.getByText("Check the user name and password in SMTP_URL.")).toBeVisible();
  } finally {
    site.mail.recover();
  }
  await page.goto("/admin/mail");
  await press(page, "Retry all that failed");
  await site.mail.next("waiting@example.com");
  await expect(page.getByText("Nothing is waiting to be sent.")).toBeVisible({ timeout: 15_000 });
  await expect(page.getByText("Check the user name and password in SMTP_URL.")).toBeHidden();
  await press(page, "Send a test email");
  await expect(page.getByText("The mail server took it")).toBeVisible();
});
