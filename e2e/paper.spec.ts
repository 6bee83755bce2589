import { makeTileSet, WORDS } from "../games/platypus/public";
import { apiClient } from "../test/support/client";
import { expect, test } from "./support/fixtures";
import { press } from "./support/forms";

const PAPERS = { A4: [210, 297], Letter: [216, 279] };

const LARGEST = {
  platypus: {
    words: WORDS,
    rows: 12,
    columns: 12,
    copiesPerColour: 10,
    rainbowsPerWord: 10,
    tiles: { DRAW: { red: 0 } },
    matchOn: "face",
    scoreAgain: true,
    handsScore: true,
    finishRound: true,
  },
  cascade: {
    columns: 8,
    height: 12,
    types: 1,
    bonusMode: "select",
    chainPoints: Array.from({ length: 95 }, (_, index) => 9_999_000 + index),
  },
};

async function designer(site) {
  const ann = await site.player("Ann");
  await ann.api.account.verify.mutate({ token: (await site.mail.next(ann.email, /^Confirm/)).link.split("/").pop() });
  return ann;
}

/** Each page's size in millimetres. Set SCREENSHOTS to a folder to keep the PDF. */
async function print(page, paper, name) {
  await page.getByRole("radio", { name: paper }).check();
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}-${paper}.pdf`;
  const pdf = (await page.pdf({ preferCSSPageSize: true, path })).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map((points) => Math.round((Number(points) * 25.4) / 72)),
  );
}

async function expectPages(page, count, name) {
  for (const [paper, size] of Object.entries(PAPERS)) {
    expect(await print(page, paper, name)).toEqual(Array(count).fill(size));
  }
}

/** Each side's pieces as they are printed: their words, and where their middles are from the paper's top middle. */
async function readSides(page) {
  await page.emulateMedia({ media: "print" });
  const sides = await page.locator(".paper-side").evaluateAll((all) =>
    all.map((side) =>
      [...side.querySelectorAll("use")].map((piece) => {
        const { x, y, width, height } = piece.getBoundingClientRect();
        const words = [...document.querySelectorAll(`${piece.getAttribute("href")} text`)];
        return {
          drawing: piece.getAttribute("href"),
          face: words.map((word) => word.textContent).join(":"),
          x: x + width / 2 - document.documentElement.clientWidth / 2,
          y: y + height / 2 - side.getBoundingClientRect().y,
        };
      }),
    ),
  );
  await page.emulateMedia({ media: null });
  return { fronts: sides.filter((_, index) => index % 2 === 0), backs: sides.filter((_, index) => index % 2 === 1) };
}

/** Returns the faces. */
async function expectBacksLineUp(page) {
  const { fronts, backs } = await readSides(page);
  expect(backs.map((side) => side.length)).toEqual(fronts.map((side) => side.length));
  expect(new Set(backs.flat().map(({ drawing }) => drawing)).size).toBe(1);
  const behind = backs.flat();
  const misses = fronts.flat().map(({ x, y }, index) => Math.hypot(x + behind[index].x, y - behind[index].y));
  expect(Math.max(...misses)).toBeLessThan(1);
  return fronts.flat().map(({ face }) => face);
}

const lengthenRules = (page) =>
  page.getByRole("article").evaluate((rules) => {
    for (const part of rules.querySelectorAll("h2, h3, p, li > span")) {
      part.append(` ${part.textContent.slice(0, Math.ceil(part.textContent.length / 3))}`);
    }
  });

test("a rules page leads to that version's tiles, on the paper of the visitor's region", async ({ site }) => {
  const page = await site.visitor({ locale: "en-US", colorScheme: "dark" });
  for (const [name, pages] of [
    ["classic", 5],
    ["expert", 7],
  ]) {
    const id = `platypus-${name}-1`;
    await page.goto(`/rules/platypus?ruleset=${id}`);
    await page.getByRole("link", { name: "Print and play" }).click();
    await expect(page.getByRole("radio", { name: "Letter" })).toBeChecked();
    const { rules } = await apiClient(site.url).ruleset.get.query({ id });
    expect((await expectBacksLineUp(page)).sort()).toEqual(makeTileSet(rules).sort());
    await expect(page.getByRole("article")).toContainText(
      name === "expert" ? "same word and colour as" : "same word as",
    );
    await expect(page.getByRole("article").getByRole("listitem")).toHaveCount(rules.words.length);
    await expectPages(page, pages, `platypus-${name}`);
  }

  await page.getByRole("radio", { name: "A4" }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "A4" })).toBeChecked();
  await page.evaluate(() => addEventListener("beforeprint", () => document.body.setAttribute("data-printed", "")));
  await press(page, "Print");
  await expect(page.locator("body[data-printed]")).toBeAttached();
});

test("Cascade prints a deck, and the rules of its own bonus", async ({ site }) => {
  const page = await site.visitor({ locale: "en-GB" });
  await page.goto("/rules/cascade/print");
  await expect(page.getByRole("radio", { name: "A4" })).toBeChecked();
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  expect(await expectBacksLineUp(page)).toHaveLength(60);
  await expect(page.getByRole("article")).not.toContainText("pick cards");
  await expect(page.getByRole("article")).toContainText("8.3% of this deck, and 8% on the site");
  await expectPages(page, 5, "cascade-classic");
  await page.goto("/rules/cascade/print?ruleset=cascade-frenzy-1");
  await expect(page.getByRole("article")).toContainText("pick cards");
});

test("the largest variants keep to one page of rules in a longer language, and stay private", async ({ site }) => {
  const [{ page, api }, stranger] = [await designer(site), await site.visitor()];
  for (const [game, pieces, pages] of [
    ["platypus", 390, 25],
    ["cascade", 168, 13],
  ]) {
    const name = "Wide Words ".repeat(4).slice(0, 40);
    const { rulesetId } = await api.variant.save.mutate({ game, name, rules: LARGEST[game] });
    const address = `/rules/${game}/print?ruleset=${rulesetId}`;
    await page.goto(address);
    await expect(page.locator("html[data-hydrated]")).toBeAttached();
    expect(await expectBacksLineUp(page)).toHaveLength(pieces);
    await lengthenRules(page);
    await expectPages(page, pages, `${game}-largest`);

    await stranger.goto(address);
    await expect(stranger.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(stranger.getByText(name)).toHaveCount(0);
  }
});
