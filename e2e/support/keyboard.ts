import { expect, type Locator, type Page } from "@playwright/test";

const MOST_TABS = 40;

async function tabInto(page: Page, part: Locator) {
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await part.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${part}.`);
}

/** Goes to a button with Tab, and presses Enter. */
export async function pressByKeys(page: Page, button: Locator) {
  await expect(button).toBeEnabled();
  await tabInto(page, button);
  await page.keyboard.press("Enter");
}

/** Goes to a cell, counted row by row from the top left, with the arrow keys, and presses Enter. */
export async function pressCellByKeys(page: Page, index: number, columns: number) {
  const grid = page.getByRole("grid");
  await tabInto(page, grid);
  const from = Number(await page.locator(":focus").getAttribute("data-cell"));
  const right = (index % columns) - (from % columns);
  const down = Math.floor(index / columns) - Math.floor(from / columns);
  const keys = [
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toBeEnabled();
  await page.keyboard.press("Enter");
}
