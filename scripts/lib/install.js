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
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Afterimage needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.log("Installing dependencies…");
  if (!succeeds("npm", ["ci", "--include=dev", "--no-audit", "--loglevel=error"])) {
    fail("npm could not install the dependencies; its output is above.");
  }
}
