import "./build.js";
import { existsSync } from "node:fs";
import { findPostgres } from "../test/support/find-postgres.js";
import { findChromium, placesOnPath } from "./lib/chromium.js";
import { fail, runTool, succeeds } from "./lib/run.js";

/**
 * Only as root on Debian and its relatives, as in a container: it never asks for a password.
 * @type {(name: string) => boolean}
 */
const installFromDebian = (name) => {
  if (process.getuid?.() !== 0 || !placesOnPath("apt-get").some((file) => existsSync(file))) return false;
  console.log(`Installing the ${name} package…`);
  const install = ["install", "-y", "-qq", "--no-install-recommends", name];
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

const hasPostgres = findPostgres() !== null || (installFromDebian("postgresql") && findPostgres() !== null);
const noPostgres = "Postgres is not installed (sudo apt-get install postgresql)";
if (!hasPostgres && process.env.CI) fail(`${noPostgres}, and CI must test on a real server.`);

runTool("vitest/vitest.mjs", ["run", ...(hasPostgres ? [] : ["--project=!postgres"])]);
runTool("@playwright/test/cli.js", ["test"]);
if (!hasPostgres) console.log(`${noPostgres}, so the API tests ran on the embedded database only.`);
