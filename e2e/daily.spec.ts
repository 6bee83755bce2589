import { position } from "@/games/cascade/testing/position";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { untilFollowing } from "./support/table";

test.use({ steered: true });

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

test("the daily is played once by a confirmed account, and its board can be seen the next day", async ({ site }) => {
  const { page, api, name, email } = await site.player("Ann", PHONE);
  const card = page.getByRole("region", { name: "Daily challenge" });
  await page.goto("/");
  await expect(card.getByRole("link", { name: "Confirm your address to take part" })).toBeVisible();
  await api.account.verify.mutate({ token: (await site.mail.next(email, /^Confirm/)).link.split("/").at(-1) });

  const now = new Date(await api.site.now.query()).getTime();
  await site.steer("advance", (2 * DAY - 10 * MINUTE - (now % DAY)) % DAY);
  await page.reload();
  await expect(card).toContainText("It closes in 10 minutes");
  await press(page, "Start today's run");
  await untilFollowing(page);

  const id = page.url().split("/").at(-1);
  await site.steer("setState", { id, state: position("AAAB CDCD") });
  for (const move of [0, 1, 2].map((row) => ({ type: "flip", column: 0, row })).concat({ type: "stop" })) {
    await api.match.move.mutate({ id, version: (await api.match.get.query({ id })).version, move });
  }
  await api.match.resign.mutate({ id });
  await expect(page.getByText("You scored 30 points")).toBeVisible();
  await page.goto("/");
  await expect(card.getByRole("link", { name: "You scored 30" })).toBeVisible();
  await expect(card.getByRole("button")).toHaveCount(0);

  const ownRow = page.getByRole("listitem").filter({ hasText: name });
  await page.goto("/leaderboards");
  await expect(ownRow).toHaveText(/\(you\)30$/);
  await site.steer("advance", 11 * MINUTE);
  await page.reload();
  await expect(ownRow).toHaveCount(0);
  await page.getByRole("link", { name: "Yesterday" }).click();
  await expect(page.getByRole("region", { name: /^The challenge of/ })).toContainText(name);
  await expectAccessible(page);

  // A tab further down changes its own board, and the page stays where it is.
  const week = page.getByRole("link", { name: "This week" });
  await week.evaluate((link) => link.scrollIntoView());
  await week.click();
  await expect(week).toHaveAttribute("aria-current", "page");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(ownRow).toHaveCount(1);

  await page.goto("/");
  await expect(card.getByRole("button", { name: "Start today's run" })).toBeVisible();
});
