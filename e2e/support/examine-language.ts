import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { PHONE } from "./fixtures";

/** See long-language.ts. */
const LONG_LANGUAGE = "bg";
const language = process.env.SCREENSHOTS_LANGUAGE || LONG_LANGUAGE;

/** What reads the same in every language: addresses, the names of `newPerson`, time zones, and names of products. */
const UNIVERSAL =
  /^[A-Z]\w+\/.*|\S*[@/]\S*|\b[A-Z][A-Za-z-]+[0-9a-f]{4}\b|\b[0-9a-f]{16,}\b|\b(Platypus|Cascade|Afterimage|UTC|Discord|Slack|ntfy|JSON|localhost|Chrome|Linux)\b/g;

/** The test's own capitalised strings, which stand for what people type. The longest come first. */
const typedInTest = () =>
  [...readFileSync(test.info().file, "utf8").matchAll(/"([A-Z][^"\n]*)"/g)]
    .map(([, text]) => text)
    .sort((a, b) => b.length - a.length);

/** All that is shown or read out, folded away or not, but for what the page marks as not to be translated. */
const readTexts = (page: Page) =>
  page.evaluate(() => {
    const skipped = "script, style, code, pre, textarea, [translate=no], [translate=no] *";
    const texts = [...document.body.querySelectorAll(`:not(${skipped})`)].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : [])),
      ...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].flatMap(
        (name) => (!element.closest("[aria-hidden=true]") && element.getAttribute(name)) || [],
      ),
    ]);
    return [...new Set([document.title, ...texts])];
  });

/** Text that pokes out of the screen or out of its own button, unless something around it scrolls or clips on purpose. */
const findOverflow = (page: Page, width: number) =>
  page.evaluate((width) => {
    const isContained = (element) =>
      element !== document.body &&
      (getComputedStyle(element).overflowX !== "visible" || isContained(element.parentElement));
    const pokesOut = (element) =>
      element.getBoundingClientRect().right > width + 1 ||
      (element.matches("button, a") && element.scrollWidth > element.clientWidth + 8);
    return [...document.body.querySelectorAll("*")]
      .filter(
        (element) => element.textContent && element.checkVisibility() && pokesOut(element) && !isContained(element),
      )
      .map((element) => element.outerHTML.slice(0, 200))
      .slice(-3);
  }, width);

const twins = new WeakMap<Page, Page>();

/** The same person, on a phone that asks for the other language. */
async function twinOf(page: Page) {
  if (!twins.has(page)) {
    const options = { ...PHONE, baseURL: new URL(page.url()).origin, locale: language, reducedMotion: "reduce" };
    const context = await page.context().browser().newContext(options);
    page.once("close", () => context.close().catch(() => {}));
    twins.set(page, await context.newPage());
  }
  const twin = twins.get(page);
  await twin.context().addCookies(await page.context().cookies());
  return twin;
}

/** Opens the page in another language, and looks for what does not fit and for text from outside the catalogue. */
export async function examineLanguage(original: Page, name: string, address: string) {
  const page = await twinOf(original);
  await page.goto(address);
  await expect(page.locator("html[data-hydrated]"), "Is the site steered?").toHaveAttribute("lang", language);
  await expect(page.locator("[data-loading]:visible, figure > [aria-hidden]:empty")).toHaveCount(0);
  await page.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await document.fonts.ready;
  });
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${language}.png`, fullPage: true });
  }
  expect.soft(await findOverflow(page, PHONE.viewport.width), `What overflows on ${name}`).toEqual([]);
  if (language === LONG_LANGUAGE) {
    const typed = typedInTest();
    const isStray = (text) =>
      /[A-Za-z]{2}/.test(typed.reduce((rest, one) => rest.replaceAll(one, ""), text.replace(UNIVERSAL, "")));
    expect.soft((await readTexts(page)).filter(isStray), `Text from outside the catalogue on ${name}`).toEqual([]);
  }
  await page.goto("about:blank");
}
