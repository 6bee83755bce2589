import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { SETTING_NAMES } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import { testFolder } from "../support/command";

const read = (file: string) => readFileSync(path.join(packageRoot, file), "utf8");
const manifest = JSON.parse(read("package.json"));

test("in a fresh clone, npm pack builds and npm install does not", async () => {
  // The package's own hook and settings, with a build that takes no time and no dependencies.
  const clone = testFolder();
  for (const file of [".npmrc", "scripts/prepare.js", "scripts/lib/run.js"]) {
    cpSync(path.join(packageRoot, file), path.join(clone, file));
  }
  const { name, version, type, files, scripts } = manifest;
  writeFileSync(path.join(clone, "package.json"), JSON.stringify({ name, version, type, files, scripts }));
  writeFileSync(
    path.join(clone, "scripts/build.js"),
    'import fs from "node:fs"; fs.mkdirSync("dist"); fs.writeFileSync("dist/main.js", "");',
  );
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => key !== "npm_config_local_prefix"));
  const npm = (...args: string[]) =>
    promisify(execFile)("npm", args, { cwd: clone, env, shell: process.platform === "win32" });

  await npm("install", "--offline", "--no-audit");
  expect(existsSync(path.join(clone, "dist"))).toBe(false);
  expect((await npm("pack", "--dry-run", "--json")).stdout).toContain("dist/main.js");
});

test("no dependency may run an install script", () => {
  const withScripts = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([folder, { hasInstallScript }]) => folder && hasInstallScript)
    .map(([folder]) => [folder.split("node_modules/").at(-1), false]);
  expect(manifest.allowScripts).toMatchObject(Object.fromEntries(withScripts));
});

test("the package admits the Node versions that Prisma does", () => {
  expect(manifest.engines).toEqual(JSON.parse(read("node_modules/@prisma/client/package.json")).engines);
});

test("the manual lists each setting, and compose.yaml passes on each that the image does not fix", () => {
  expect(SETTING_NAMES.filter((name) => !read("docs/hosting.md").includes(`\`${name}\``))).toEqual([]);
  const isPassedOn = (name: string) => read("compose.yaml").includes(`  ${name}: `);
  expect(SETTING_NAMES.filter((name) => !isPassedOn(name))).toEqual(["PORT", "HOST", "DATA_DIR"]);
});

test("the image's build is given each folder that the code imports", () => {
  const folders = /depcruise --config \S+ ([\w ]*\w)/.exec(manifest.scripts.lint)[1].split(" ");
  expect(read(".dockerignore").split("\n")).toEqual(expect.arrayContaining(folders.map((folder) => `!${folder}`)));
});
