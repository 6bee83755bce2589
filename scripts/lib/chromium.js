import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** @type {(name: string) => string[]} */
export const placesOnPath = (name) =>
  (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name));

/**
 * The browser that CHROMIUM_PATH names, or one that is installed. With neither, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || [...NAMES.flatMap(placesOnPath), MAC_CHROME].find((file) => existsSync(file));
}

/**
 * Chromium without its own windows and toolbars, which opens a page in a third of the time.
 * @returns {string | undefined}
 */
export const findHeadlessShell = () => placesOnPath("chromium-headless-shell").find((file) => existsSync(file));
