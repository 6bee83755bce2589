import { card, grid } from "./support/cascade";
import { expect, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { ANY_FACE, board, cell, playTurn } from "./support/platypus";
import { openMatch, prompt, startMatch } from "./support/table";
import { translate } from "./support/translator";

const ON_ITS_SIDE = { ...PHONE, viewport: { width: 750, height: 340 } };

async function expectOnScreen(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

/** Notes the name of each CSS animation and transition that starts, and each tile in flight. */
async function recordMotion(page) {
  await page.evaluate(() => {
    window.motion = new Set();
    addEventListener("animationstart", ({ animationName }) => window.motion.add(animationName));
    addEventListener("transitionrun", ({ propertyName }) => window.motion.add(propertyName));
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...options) {
      window.motion.add(this.matches("[data-flight]") ? "flight" : "fall");
      return animate.apply(this, options);
    };
  });
  return () => page.evaluate(() => [...window.motion]);
}

test("a turn of each game fits a phone on its side, and survives a browser's translator", async ({ site }) => {
  const pair = [await site.player("Ann", ON_ITS_SIDE), await site.player("Bob", ON_ITS_SIDE)];
  const platypus = await startMatch(pair);
  let [{ page }] = platypus.players;
  await openMatch(page, platypus.id);
  for (const name of ["A1", "F6"]) await cell(page, name).tap();
  await expect(page.getByRole("button", { name: "Pass" })).toBeVisible();
  const scores = () => page.getByRole("list", { name: "Scores" });
  await expectOnScreen(board(page), scores(), page.getByRole("group", { name: "Your hand" }), prompt(page));

  const cascade = await startMatch(pair, { game: "cascade" });
  [{ page }] = cascade.players;
  await openMatch(page, cascade.id);
  await translate(page);
  await card(page, "a1").tap();
  await expect(card(page, "a1")).toHaveAccessibleName(/chosen/);
  await expectOnScreen(grid(page), scores(), prompt(page));
  await card(page, "b1").tap();
  await expect(page.getByRole("log")).toContainText(/You flipped \w+ at b1/);

  const another = await startMatch(pair);
  [{ page }] = another.players;
  await openMatch(page, another.id);
  await translate(page);
  await playTurn(page, 0);
});

test("with forced colours, Cascade's well and timer and whose turn it is can still be seen", async ({ site }) => {
  const { page, api } = await site.player("Ann", { ...ON_ITS_SIDE, forcedColors: "active" });
  // A run that began at once could pause itself before a slow page had loaded.
  await openMatch(page, (await api.match.create.mutate({ game: "cascade", seats: 1, waitsForStart: true })).id);
  await press(page, "Start");
  await expect(card(page, "a1")).toBeVisible();
  await expectOnScreen(grid(page), page.getByRole("timer"), prompt(page));
  await expect(grid(page).locator("../..")).toHaveCSS("border-top-width", "2px");
  await expect(page.getByRole("timer").locator("span > span")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await openMatch(page, "/learn/platypus");
  await expect(page.getByRole("list", { name: "Scores" }).locator("[aria-current]")).toHaveCSS("outline-width", "3px");
});

test("on a small phone the Cascade tutorial marks the wanted card, in reach after a wrong tap too", async ({
  site,
}) => {
  const page = await site.visitor({ ...PHONE, viewport: { width: 375, height: 553 } });
  await openMatch(page, "/learn/cascade");
  await card(page, "d3").tap();
  await expect(prompt(page)).toContainText("For now, follow the coach.");
  const wanted = grid(page).locator("[aria-current=step]");
  await expect(wanted).toHaveAccessibleName("a1, face down");
  const [mark, below] = await Promise.all([wanted.boundingBox(), prompt(page).boundingBox()]);
  expect(mark.y + mark.height).toBeLessThanOrEqual(below.y);
  for (const name of ["a1", "b2", "a2", "b2", "d1"]) {
    await expect(wanted).toHaveAccessibleName(new RegExp(`^${name},`));
    await wanted.tap();
  }
  await expect(page.getByText("This reveal has no time limit")).toBeVisible();
  await expect(page.getByRole("timer")).toBeHidden();
});

test("with motion on, a turn of Platypus turns and flies its tiles, and leaves none in the air", async ({ site }) => {
  const page = await site.visitor({ reducedMotion: "no-preference" });
  await openMatch(page, "/learn/platypus");
  const motion = await recordMotion(page);
  for (const name of ["A1", "B1"]) await cell(page, name).click();
  await expect(cell(page, "B1")).toHaveAccessibleName(ANY_FACE);
  await press(page, "Draw a tile");
  await expect(page.getByRole("group", { name: "Your hand" }).getByRole("button", { name: "red TAKE" })).toBeVisible();
  await expect.poll(motion).toEqual(expect.arrayContaining(["transform", "flight"]));
  await expect(page.locator("[data-flight]")).toHaveCount(0);
  await expect(cell(page, "A1")).not.toContainText("DRAW");
});

test("with motion on, a turn of Cascade flips, clears and drops its cards", async ({ site }) => {
  const page = await site.visitor({ reducedMotion: "no-preference" });
  await openMatch(page, "/learn/cascade");
  const motion = await recordMotion(page);
  for (const name of ["a1", "b2", "a2"]) await card(page, name).click();
  await expect.poll(motion).toEqual(expect.arrayContaining(["flip-in", "clear", "float", "fall"]));
  await expect(page.getByRole("list", { name: "Scores" }).getByRole("listitem").first()).toContainText("10 points");
  await expect(card(page, "a3")).toHaveAccessibleName("a3, empty");
});
