import "./build.js";
import { existsSync } from "node:fs";
import { findPostgres } from "../test/support/find-postgres.js";
import { findChromium, findHeadlessShell, placesOnPath } from "./lib/chromium.js";
import { fail, runTool, succeeds } from "./lib/run.js";
import { hasWebKit, NO_WEBKIT, WEBKIT_PACKAGES } from "./lib/webkit.js";

/**
 * Only as root on Debian and its relatives, as in a container: it never asks for a password.
 * @type {(...names: string[]) => boolean}
 */
const installFromDebian = (...names) => {
  if (process.getuid?.() !== 0 || !placesOnPath("apt-get").some((file) => existsSync(file))) return false;
  console.log(`Installing ${names.join(", ")}…`);
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...names];
  return succeeds("apt-get", ["update", "-qq"]) && succeeds("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
};

/** @returns {Promise<boolean>} */
async function provideBrowser() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return true;
  if (installFromDebian("chromium") && findChromium()) return true;
  return succeeds(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
}

if (!(await provideBrowser())) {
  fail("The browser tests need Chromium: install it (sudo apt-get install chromium), or set CHROMIUM_PATH to one.");
}

// Only for speed, so the tests go on without it.
if (!findHeadlessShell()) installFromDebian("chromium-headless-shell");

const hasPostgres = findPostgres() !== null || (installFromDebian("postgresql") && findPostgres() !== null);
const noPostgres = "Postgres is not installed (sudo apt-get install postgresql)";
if (!hasPostgres && process.env.CI) fail(`${noPostgres}, and CI must test on a real server.`);

const canTestWebKit = hasWebKit() || (installFromDebian(...WEBKIT_PACKAGES) && hasWebKit());
if (!canTestWebKit && process.env.CI) fail(`${NO_WEBKIT}, and CI must test in Safari's engine.`);

runTool("vitest/vitest.mjs", ["run", ...(hasPostgres ? [] : ["--project=!postgres"])]);
runTool("@playwright/test/cli.js", ["test"]);
if (!hasPostgres) console.log(`${noPostgres}, so the API tests ran on the embedded database only.`);
if (!canTestWebKit) console.log(`${NO_WEBKIT}, so its test was skipped.`);
