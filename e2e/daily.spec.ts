import { position } from "@/games/cascade/testing/position";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { untilFollowing } from "./support/table";

test.use({ steered: true });

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

test("the daily is played once, ends with a rank, and can be looked up and practised the next day", async ({
  site,
}) => {
  test.slow();
  const { page, api, name } = await site.player("Ann", PHONE);
  const card = page.getByRole("region", { name: /^Daily #/ });
  await page.goto("/daily/cascade?board=ranked");
  await expect(page.getByRole("link", { name: "Confirm your address" })).toBeVisible();
  await site.steer("confirm", name);

  const now = new Date(await api.site.now.query()).getTime();
  await site.steer("advance", (2 * DAY - 10 * MINUTE - (now % DAY)) % DAY);
  await page.goto("/");
  await card.getByRole("link", { name: "Today's Cascade" }).click();
  await expect(page.getByText("It closes in 10 minutes")).toBeVisible();
  await press(page, "Play today's deal");
  await untilFollowing(page);

  const id = page.url().split("/").at(-1);
  expect((await api.match.get.query({ id })).view).toMatchObject({ phase: "paused", columns: null });
  await site.steer("setState", { id, state: position("AAAB CDCD") });
  for (const move of [0, 1, 2].map((row) => ({ type: "flip", column: 0, row })).concat({ type: "stop" })) {
    await api.match.move.mutate({ id, version: (await api.match.get.query({ id })).version, move });
  }
  await api.match.resign.mutate({ id });
  await page.reload();
  await expect(page.getByText(/🏁 30 points\s+🟩🟩🟩🟩🟩 1st of/)).toBeVisible();
  await expect(page.getByText(/^Next daily in 0:(09|10):\d\d$/)).toBeVisible();
  await expect(page.getByText("day in a row")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.goto("/");
  await expect(card.getByRole("link", { name: "Cascade: you made 30" })).toBeVisible();

  const guest = await site.visitor(PHONE);
  await guest.goto("/daily/cascade");
  await expect(guest.getByText("Nobody has finished yet.")).toBeVisible();
  await guest.getByLabel("Your name").fill("Gus");
  await press(guest, "Play today's deal");
  await untilFollowing(guest);

  const ownRow = page.getByRole("listitem").filter({ hasText: name });
  await page.goto("/leaderboards");
  await expect(ownRow).toHaveText(/\(you\)30$/);
  await site.steer("advance", 11 * MINUTE);
  await page.reload();
  await expect(ownRow).toHaveCount(0);
  await page.getByRole("link", { name: "Yesterday" }).click();
  await expect(page.getByRole("region", { name: /^The daily of/ })).toContainText(name);
  await expectAccessible(page);

  // A tab further down changes its own board, and the page stays where it is.
  const week = page.getByRole("link", { name: "This week" });
  await week.evaluate((link) => link.scrollIntoView());
  await week.click();
  await expect(week).toHaveAttribute("aria-current", "page");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(ownRow).toHaveCount(1);

  await page.goto("/daily/cascade");
  await expect(page.getByRole("button", { name: "Play today's deal" })).toBeVisible();
  await page.getByRole("link", { name: "Day before" }).click();
  await expect(page.getByRole("region", { name: "Final standings" })).toContainText(name);
  await press(page, "Practise this deal");
  await untilFollowing(page);
  expect(await api.match.get.query({ id: page.url().split("/").at(-1) })).toMatchObject({ origin: "practice" });
});
