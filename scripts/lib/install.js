import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fail, root, succeeds } from "./run.js";

/** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

/** @returns {boolean} */
function isInstalled() {
  // npm writes this file last, so an interrupted install does not count.
  const installed = packagesIn(path.join(root, "node_modules", ".package-lock.json"));
  return Object.entries(packagesIn(path.join(root, "package-lock.json"))).every(
    ([name, { version, optional }]) =>
      name === "" || (installed[name] ? installed[name].version === version : optional),
  );
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // As `engines` in package.json has it.
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
    fail(`Afterimage needs Node 24 or newer, 22 from 22.12, or 20 from 20.19, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.log("Installing dependencies…");
  // No dependency needs its install script, and older versions of npm do not read `allowScripts` in package.json.
  if (!succeeds("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-audit", "--loglevel=error"])) {
    fail("npm could not install the dependencies; its output is above.");
  }
}
