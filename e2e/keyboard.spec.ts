import { cascade } from "@/games/cascade";
import { platypus } from "@/games/platypus";
import { english } from "@/messages/languages";
import { expect, test } from "./support/fixtures";
import { openMatch, prompt } from "./support/table";

// A tutorial is a whole match on the match page's own board and controls, with a known deal. Nothing here uses a pointer.

async function tabTo(page, name) {
  const button = prompt(page).getByRole("button", { name });
  await expect(button).toBeEnabled();
  for (
    let presses = 0;
    presses < 40 && !(await button.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press("Tab");
  }
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
}

async function pressCell(page, right, down) {
  while (!(await page.evaluate(() => document.activeElement?.closest("[role=grid]") != null)))
    await page.keyboard.press("Tab");
  for (const key of ["Control+Home", ...Array(right).fill("ArrowRight"), ...Array(down).fill("ArrowDown")])
    await page.keyboard.press(key);
  await expect(page.locator(":focus")).toBeEnabled();
  await page.keyboard.press("Enter");
}

const KEYS = {
  reveal: (page, { cell }) => pressCell(page, cell % 4, Math.floor(cell / 4)),
  flip: (page, { column, row }) => pressCell(page, column, 4 - row),
  score: (page) => tabTo(page, /^Score/),
  stop: (page) => tabTo(page, /^(Stop|Done)/),
  draw: (page) => tabTo(page, "DRAW").then(() => tabTo(page, /^Draw from/)),
};

for (const [game, coachSteps] of [
  [platypus, [3, 4, 5, 9, 10, 11]],
  [cascade, [3, 4, 12, 13]],
]) {
  test(`a whole match of ${game.title}, its tutorial, is played by keyboard alone`, async ({ site }) => {
    const page = await site.visitor();
    await openMatch(page, `/learn/${game.id}`);
    const coach = page.getByRole("region", { name: "Coach" });
    for (const [index, { move, advice }] of game.tutorial.steps.entries()) {
      if (coachSteps.includes(index)) continue;
      await expect(coach).toContainText(english(advice));
      await KEYS[move.type](page, move);
    }
    await expect(prompt(page)).toContainText("You won");
    await expect(coach).toContainText(english(game.tutorial.farewell));
  });
}

test("a screen reader is told each cell's name, each reveal and whose turn it is", async ({ site }) => {
  const page = await site.visitor();
  await openMatch(page, "/learn/platypus");
  await page.getByRole("log").evaluate((log) => {
    window.told = [];
    new MutationObserver(() => log.textContent && window.told.push(log.textContent)).observe(log, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  const status = prompt(page).getByRole("status");
  await expect(status).toHaveText("Your turn Reveal a tile.");
  await pressCell(page, 0, 0);
  await expect(page.getByRole("row").first()).toMatchAriaSnapshot(`
    - row:
      - gridcell "A1, red DRAW"
      - gridcell "B1, face down"
  `);
  await pressCell(page, 1, 0);
  await KEYS.draw(page);
  await expect(status).toHaveText("Coach's turn");
  await expect(status).toHaveText("Your turn Reveal a tile.");
  expect(await page.evaluate(() => window.told)).toEqual([
    "You revealed red DRAW at A1.",
    "You revealed blue TAKE at B1.",
    "You drew red TAKE from deck 1.",
    "Coach revealed blue DRAW at C1.",
    "Coach revealed yellow STEAL at A2.",
    "Coach passed.",
  ]);
});
