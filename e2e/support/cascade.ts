import type { Page } from "@playwright/test";

export const grid = (page: Page) => page.getByRole("grid", { name: "Cards" });
export const card = (page: Page, name: string) => grid(page).getByRole("button", { name: new RegExp(`^${name},`) });
export const faceDown = (page: Page) => grid(page).getByRole("button", { name: /face down/ });

/** Presses cards, such as "a1 b2", each once the one before it has been answered. */
export async function flip(page: Page, names: string) {
  for (const name of names.split(" ")) {
    const answered = page.waitForResponse("**/match.move");
    await card(page, name).click();
    await answered;
  }
}
