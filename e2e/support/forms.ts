import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "./fixtures";

export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

export async function signUp(page: Page, person: { name: string; email: string }, password = PASSWORD) {
  await expect(page.getByRole("button", { name: "Sign up" })).toBeEnabled();
  await page.getByLabel("Name", { exact: true }).fill(person.name);
  await page.getByLabel("Email", { exact: true }).fill(person.email);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign up");
}

export async function signIn(page: Page, login: string, password = PASSWORD) {
  await page.getByLabel("Email or name").fill(login);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
}
