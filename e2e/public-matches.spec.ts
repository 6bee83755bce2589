import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { startMatch } from "./support/table";

test.use({ steered: true });

const cardFor = (page, id) => page.locator(`a[href="/m/${id}"]`);

/** Goes to a finished match, and waits until its page knows what the rematch button would do. */
const openEnded = (page, id) => Promise.all([page.waitForResponse(/match\.rematchOffer/), page.goto(`/m/${id}`)]);

test("a visitor reaches an old public match, is offered no held seat, and gives a name to sit down", async ({
  site,
}) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob")];
  const open = (options = {}) =>
    ann.api.match.create.mutate({ game: "platypus", seats: 3, isPublic: true, ...options });
  const oldest = await open();
  await site.steer("advance", 1000);
  const newer = [];
  for (let count = 0; count < 50; count++) newer.push(await open());
  const held = await open({ seats: 2, invite: [bob.name] });

  const page = await site.visitor(PHONE);
  await page.goto("/tables");
  const waiting = page.getByRole("region", { name: "Waiting for players" });
  for (const shown of [20, 40]) {
    await expect(waiting.getByRole("link")).toHaveCount(shown);
    await expect(async () => {
      await waiting.getByRole("button", { name: "Show more" }).click();
      await expect(waiting.getByRole("link")).not.toHaveCount(shown, { timeout: 3000 });
    }).toPass();
  }
  await expect(cardFor(page, held.id)).toHaveCount(0);
  await cardFor(page, oldest.id).click();
  await press(page, "Go in as a guest");
  await page.getByLabel("What shall we call you?").fill("Gus");
  await expectAccessible(page);
  await press(page, "Take a seat");
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("Gus (guest) (you)");

  await page.goto(`/m/${held.id}`);
  await expect(page.getByText("The seats left are held for invited players")).toBeVisible();
  await expect(page.getByRole("button", { name: "Take a seat" })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Find another table" })).toBeVisible();

  await page.goto("/leaderboards");
  await expect(page.getByText("Guests are not on these boards.")).toBeVisible();
  for (const { id } of [oldest, held, ...newer]) await ann.api.match.cancel.mutate({ id });
});

test("a rematch can be asked for after it was cancelled, and joined after it was declined", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob")];
  const { id } = await startMatch([ann, bob]);
  const { revision } = await bob.api.match.resign.mutate({ id });
  for (const { api } of [ann, bob]) await api.match.seen.mutate({ id, revision });
  await ann.api.match.cancel.mutate({ id: (await ann.api.match.rematch.mutate({ id })).id });
  await openEnded(bob.page, id);
  await press(bob.page, "Rematch");
  await expect(bob.page.getByRole("list", { name: "Seats" })).toContainText(ann.name);

  await ann.page.goto(bob.page.url());
  await press(ann.page, "Decline");
  await expect(ann.page).toHaveURL("/");
  await openEnded(ann.page, id);
  await press(ann.page, "Join the rematch");
  await expect(ann.page).toHaveURL(bob.page.url());
  await expect(bob.page.getByRole("grid")).toBeVisible();
});
