import { cascade } from "@/games/cascade";
import { platypus } from "@/games/platypus";
import { english } from "@/messages/languages";
import { expect, test } from "./support/fixtures";
import { pressByKeys, pressCellByKeys } from "./support/keyboard";
import { decide } from "./support/platypus";
import { openMatch, prompt } from "./support/table";

// Nothing here uses a pointer.

const tabTo = (page, name) => pressByKeys(page, prompt(page).getByRole("button", { name }));
const pressCell = (page, right, down) => pressCellByKeys(page, 4 * down + right, 4);

/** Starts a match against the weakest bot, at the fastest speed. */
async function startAgainstBot(site, options) {
  const { page, api } = await site.player("Ann");
  const { id, rules } = await api.match.create.mutate({ seats: 2, bots: ["novice"], ...options });
  await openMatch(page, id);
  await pressByKeys(page, page.getByRole("button", { name: "Speed: Normal" }));
  const offered = page.getByRole("grid").getByRole("button", { name: /face down/, disabled: false });
  return {
    page,
    /** Waits for the player's next move or for the result, and says whether the match goes on. */
    async goesOn(advice) {
      const result = page.getByRole("region", { name: "Result" });
      await expect(prompt(page).getByText(advice).or(result).first()).toBeVisible();
      return (await api.match.get.query({ id })).status === "playing";
    },
    async turnUp(nth) {
      const cell = offered.nth(nth % (await offered.count()));
      const before = await prompt(page).getByRole("status").textContent();
      await pressCellByKeys(page, Number(await cell.getAttribute("data-cell")), rules.columns);
      await expect(prompt(page).getByRole("status").filter({ hasText: before })).toBeHidden();
    },
    outcome: async () => (await api.match.get.query({ id })).outcome,
  };
}

test("a whole real match of Platypus is played by keyboard alone", async ({ site }) => {
  test.slow();
  const { page, goesOn, turnUp, outcome } = await startAgainstBot(site, {
    game: "platypus",
    rulesetId: "platypus-quick-1",
  });
  for (let turn = 0; await goesOn("Reveal a tile."); turn++) {
    await turnUp(3 * turn);
    await expect(prompt(page)).toContainText("Reveal a second tile.");
    await turnUp(3 * turn);
    await decide(page, turn, (button) => pressByKeys(page, button));
  }
  expect(["board", "decks", "stalemate"]).toContain((await outcome()).cause);
});

test("a whole real match of Cascade is played by keyboard alone", async ({ site }) => {
  test.slow();
  const { page, goesOn, turnUp, outcome } = await startAgainstBot(site, { game: "cascade" });
  const stop = prompt(page).getByRole("button", { name: /^(Stop and take|Done)/, disabled: false });
  for (let move = 0; await goesOn("Your turn"); move++) {
    if (await stop.isVisible()) {
      await page.keyboard.press("s");
      await expect(stop).toBeHidden();
    } else await turnUp(move);
  }
  expect(["target", "overflow"]).toContain((await outcome()).cause);
});

const KEYS = {
  reveal: (page, { cell }) => pressCell(page, cell % 4, Math.floor(cell / 4)),
  flip: (page, { column, row }) => pressCell(page, column, 4 - row),
  score: (page) => tabTo(page, /^Score/),
  stop: (page) => tabTo(page, /^(Stop|Done)/),
  draw: (page) => tabTo(page, "Draw a tile"),
};

for (const [game, coachSteps] of [
  [platypus, [3, 4, 5, 9, 10, 11]],
  [cascade, [3, 4, 12, 13]],
]) {
  test(`the tutorial of ${game.title} is played by keyboard alone`, async ({ site }) => {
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
