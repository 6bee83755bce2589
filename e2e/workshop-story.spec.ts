import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { playTurn } from "./support/platypus";
import { prompt, untilFollowing } from "./support/table";

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("an ordinary account goes from a rules page to a variant, its guests' playtest and their feedback", async ({
  site,
}) => {
  test.slow();
  const ann = await site.player("Ann");
  const { page } = ann;
  await ann.api.account.verify.mutate({ token: (await site.mail.next(ann.email, /^Confirm/)).link.split("/").pop() });

  await page.goto("/rules/platypus");
  await page.getByRole("link", { name: "Make a variant", exact: true }).click();
  await expect(page.getByRole("button", { name: "Save the variant" })).toBeEnabled();
  await page.getByLabel("Name", { exact: true }).fill("Sprint");
  await page.getByLabel("Pitch").fill("The first tile to leave the board ends it.");
  await page.locator("details", { hasText: "End at tiles" }).locator("summary").first().click();
  await page.getByLabel("End at tiles", { exact: true }).fill("35");
  await press(page, "Save the variant");
  await press(page, "Make a playtest link");
  const link = await page.getByRole("textbox", { name: "Playtest link" }).inputValue();
  await page.goto("about:blank");

  const [gus, hal] = [await site.visitor(PHONE), await site.visitor()];
  await gus.goto(link);
  await expect(gus.getByText(`Sprint, version 1, by ${ann.name}`)).toBeVisible();
  await expect(gus.getByRole("row", { name: "End at tiles 5 35" })).toBeVisible();
  await expect(gus.getByText("The designer can replay")).toBeVisible();
  await expect(gus.getByRole("button", { name: "Play now" })).toBeEnabled();
  await expect(gus.getByRole("button", { name: "Play now" })).toBeInViewport({ ratio: 1 });
  await gus.getByLabel("How would you like to play?").selectOption("With other playtesters");
  await gus.getByLabel("Your name").fill("Gus");
  await press(gus, "Open a table");
  await expect(region(gus, "This is a playtest")).toContainText("End at tiles");

  await hal.goto(link);
  await expect(hal.getByText("1 player is waiting at a table for 2.")).toBeVisible();
  await hal.getByLabel("Your name").fill("Hal");
  await press(hal, "Take a seat");
  for (const guest of [gus, hal]) await untilFollowing(guest);
  await press(gus, "Playtest: Sprint What differs");
  await expect(gus.getByRole("dialog").getByRole("row", { name: "End at tiles 5 35" })).toBeVisible();
  await press(gus, "Close");

  const heading = (guest) => prompt(guest).getByRole("heading");
  await expect(heading(hal)).toHaveText(/turn/);
  let [mover, waiter] = (await heading(hal).textContent()) === "Your turn" ? [hal, gus] : [gus, hal];
  for (let turn = 0; !/won|share the win/.test(await heading(waiter).textContent()); turn++) {
    await playTurn(mover, turn);
    [mover, waiter] = [waiter, mover];
  }

  const form = region(gus, "Tell the designer");
  for (const name of ["4: Good fun", "5: Very clear", "1: Too short"]) await form.getByRole("radio", { name }).check();
  await form.getByLabel("Anything else?").fill("Over before I had sat down.");
  await press(gus, "Save the comment");
  await expect(form.getByRole("status")).toHaveText("Saved. Thank you!");
  await expectAccessible(gus);

  await page.goto("/");
  await page.getByRole("link", { name: "1 new response to Sprint, version 1" }).click();
  const feedback = region(page, "Feedback");
  await expect(feedback.getByRole("listitem")).toContainText(/Gus \(guest\).*New.*Over before I had sat down\./);
  await expect(feedback).toContainText(/Fun\s*4\.0\s*Good fun\s*1 player/);
  const figures = region(page, "Real and simulated games");
  await expect(figures).toContainText("One game is too few to judge by.");
  await press(page, "Compare with simulated games");
  await expect(figures.getByRole("row", { name: "Games 1 500" })).toBeVisible({ timeout: 90_000 });
  await expect.poll(() => ann.api.playtest.news.query()).toEqual([]);
  await expectAccessible(page);
  await feedback.getByRole("link", { name: "Replay this match" }).click();
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Gus (guest)");
});
