import { expect, type Page, test } from "@playwright/test";
import { examineLanguage } from "./examine-language";
import { expectAccessible, PHONE } from "./fixtures";
import { translate } from "./translator";

const ON_ITS_SIDE = { width: 750, height: 340 };

/** Shapes that are nothing but a colour, such as a timer's bar, vanish under forced colours unless they have an edge. */
async function expectShapesSurvive(page: Page) {
  const shapes = await page.evaluateHandle(() =>
    [...document.querySelectorAll("main *")].filter(
      (element) =>
        element.checkVisibility() &&
        element.clientWidth * element.clientHeight > 0 &&
        !element.textContent &&
        !element.matches("input, select, textarea, img, :has(svg, img), [data-decoration], [data-decoration] *") &&
        getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)",
    ),
  );
  await page.emulateMedia({ forcedColors: "active" });
  const vanished = await shapes.evaluate((elements) =>
    elements
      .filter((element) => {
        const { forcedColorAdjust, borderTopWidth, outlineStyle, backgroundImage, backgroundColor } =
          getComputedStyle(element);
        const isFilled = backgroundColor.match(/\d+/g).slice(0, 3).join() !== "255,255,255";
        const hasEdge = borderTopWidth !== "0px" || outlineStyle !== "none";
        return !(forcedColorAdjust === "none" || hasEdge || isFilled || backgroundImage.includes("url("));
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  );
  expect.soft([...new Set(vanished)]).toEqual([]);
}

async function keepPicture(page: Page, name: string, viewport: { width: number; height: number }) {
  if (!process.env.SCREENSHOTS) return;
  await page.setViewportSize(viewport);
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${viewport.width}.png`, fullPage: true });
}

/**
 * Opens a page on a phone, and tries it in both themes, in a long language, on its side, with forced colours and under a
 * translator. It needs the steered site. Set SCREENSHOTS to a folder to keep pictures, and SCREENSHOTS_LANGUAGE to look
 * at one language and nothing else.
 */
export const examine = (page: Page, name: string, address: string) =>
  test.step(name, async () => {
    await page.emulateMedia({ colorScheme: "light", forcedColors: "none" });
    await page.setViewportSize(PHONE.viewport);
    await page.goto(address);
    await examineLanguage(page, name, address);
    if (process.env.SCREENSHOTS_LANGUAGE) return;
    await expect(page.locator("html[data-hydrated]")).toBeAttached();
    await expect(page.getByText("Loading…").filter({ visible: true })).toHaveCount(0);
    await expect(page.locator("figure > [aria-hidden]:empty")).toHaveCount(0);
    await expectAccessible(page);
    await keepPicture(page, `${name}-light`, PHONE.viewport);

    // The theme changes nothing but colours.
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page, ["color-contrast", "link-in-text-block"]);
    await keepPicture(page, `${name}-dark`, { width: 1280, height: 800 });

    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(ON_ITS_SIDE);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(ON_ITS_SIDE.width);
    await expectShapesSurvive(page);
    await keepPicture(page, `${name}-forced`, ON_ITS_SIDE);

    // Every button that folds something out, and then leaving, make React change the text that has been translated.
    await translate(page);
    await page.locator("summary").evaluateAll((all) => all.map((summary) => summary.click()));
    await page.getByRole("banner").locator('a[href="/"]').dispatchEvent("click");
    await expect(page).toHaveURL("/");
    await expect(page.getByRole("heading", { name: "Something went wrong" })).toHaveCount(0);
  });
