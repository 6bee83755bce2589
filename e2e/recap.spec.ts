import { expect, expectAccessible, test } from "./support/fixtures";
import { press } from "./support/forms";
import { ANY_FACE, cell, faceUp, moveByApi, PASSED_TURN, playTurn } from "./support/platypus";
import { openMatch, prompt, setHidden, startMatch, untilFollowing } from "./support/table";

/** A match under `once` in which the second seat has missed two reveals, at A1 and B1, and a pass. */
async function missedTurn(site) {
  const { id, players } = await startMatch([await site.player("Ann"), await site.player("Bob")]);
  await moveByApi(players[0], id, ...PASSED_TURN);
  const { page, api } = players[1];
  await openMatch(page, id);
  const facesLeft = async () => (await api.match.log.query({ id })).filter(({ face }) => face).length;
  return { id, page, facesLeft };
}

/** Notes each cell that is ever face up on the page, however briefly. */
async function recordFaces(page) {
  await page.evaluate((source) => {
    window.shownCells = new Set();
    new MutationObserver(() => {
      for (const { ariaLabel } of document.querySelectorAll("[role=grid] button")) {
        if (new RegExp(source).test(ariaLabel)) window.shownCells.add(ariaLabel.split(",")[0]);
      }
    }).observe(document.body, { subtree: true, attributeFilter: ["aria-label"] });
  }, ANY_FACE.source);
  return () => page.evaluate(() => [...window.shownCells]);
}

/** Lets the first step be shown, and holds its acknowledgement back until the returned function is called. */
async function showFirstStep(page) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let asked = 0;
  await page.route("**/match.seen", async (route) => {
    if (asked++ > 0) await held;
    await route.continue();
  });
  await press(page, "Play the recap");
  await expect(cell(page, "A1")).toHaveAccessibleName(ANY_FACE);
  return release;
}

test("a step that was shown is spent: after a pause and a reload the recap goes on from the next", async ({ site }) => {
  const { id, page, facesLeft } = await missedTurn(site);
  await expect(faceUp(page)).toHaveCount(0);
  await expect(cell(page, "A1")).toBeDisabled();
  await expectAccessible(page);
  const release = await showFirstStep(page);
  // The caption loses its face when the step's time is up, and still the next step waits.
  await expect(prompt(page)).toContainText("revealed a tile at A1");
  await expect(faceUp(page)).toHaveCount(1);
  await press(page, "Pause");
  release();
  await expect.poll(facesLeft).toBe(1);

  await openMatch(page, id);
  await expect(faceUp(page)).toHaveCount(0);
  const shown = await recordFaces(page);
  await press(page, "Play the recap");
  await expect(prompt(page)).toContainText("Reveal a tile.");
  expect([await shown(), await facesLeft()]).toEqual([["B1"], 0]);
});

test("a page that was open earlier asks again, and plays nothing that another has shown", async ({ site }) => {
  const { id, page, facesLeft } = await missedTurn(site);
  const other = await page.context().newPage();
  await openMatch(other, id);
  await press(other, "Play the recap");
  await expect(prompt(other)).toContainText("Reveal a tile.");
  await expect.poll(facesLeft).toBe(0);

  const shown = await recordFaces(page);
  await press(page, "Play the recap");
  await expect(prompt(page)).toContainText("Reveal a tile.");
  expect(await shown()).toEqual([]);
});

test("hiding the tab pauses a recap, and spends no step that was not shown", async ({ site }) => {
  const { page, facesLeft } = await missedTurn(site);
  const release = await showFirstStep(page);
  await setHidden(page, true);
  release();
  await expect.poll(facesLeft).toBe(1);
  await expect(prompt(page).getByRole("heading")).toHaveText("Recap, paused");
  await setHidden(page, false);
  await untilFollowing(page);
  expect(await facesLeft()).toBe(1);
  await press(page, "Next");
  await expect(cell(page, "B1")).toHaveAccessibleName(ANY_FACE);
});

test("neither your own last move nor a new bot's first is offered as a recap", async ({ site }) => {
  const { id, players } = await startMatch([await site.player("Ann"), await site.player("Bob")]);
  const [{ page, api }, second] = players;
  await page.route("**/match.seen", (route) => route.abort());
  await openMatch(page, id);
  await playTurn(page, 0);
  await page.getByRole("link", { name: "Afterimage" }).click();
  await expect(page).toHaveURL("/");
  await page.unroute("**/match.seen");
  await page.goBack();
  await untilFollowing(page);
  await expect(prompt(page).getByRole("heading")).toHaveText(`${second.name}'s turn`);

  let match = { you: 0 };
  while (match.you === 0) match = await api.match.create.mutate({ game: "platypus", seats: 2, bots: ["novice"] });
  await expect.poll(async () => (await api.match.get.query({ id: match.id })).version).toBeGreaterThan(0);
  await openMatch(page, match.id);
  await expect(prompt(page)).toContainText("Reveal a tile.");
});

test("the table is faint until its script has run, and the recap does not wait for the stream", async ({ site }) => {
  const { page } = await missedTurn(site);
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/_next/**/*.js*", (route) => held.then(() => route.continue()));
  await page.route("**/match.watch*", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(cell(page, "A1")).toHaveCSS("opacity", "0.4");
  release();
  await expect(cell(page, "A1")).toHaveCSS("opacity", "1");
  await press(page, "Play the recap");
  await expect(cell(page, "A1")).toHaveAccessibleName(ANY_FACE);
  await expect(page.locator("[data-following=false]")).toBeAttached();
});
