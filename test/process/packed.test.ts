import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "@/server/platform/paths";
import { MINUTE } from "@/server/platform/time";
import { apiClient } from "../support/client";
import { readyDataDir, testFolder, userAdd } from "../support/command";
import { facesIn, move, seat } from "../support/matches";

const execute = promisify(execFile);

// `npm test` hands these down, and an operator's install would not have them.
const outsideCheckout = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(ignore_scripts|local_prefix)$/.test(name)),
);

const npm = (cwd: string, ...args: string[]) =>
  execute("npm", args, { cwd, env: outsideCheckout, shell: process.platform === "win32" });

test("packed and installed elsewhere, the command serves pages and plays a move", {
  timeout: 10 * MINUTE,
}, async () => {
  const folder = testFolder();
  const packing = await npm(packageRoot, "pack", "--json", "--ignore-scripts", "--pack-destination", folder);
  const [{ filename, files }] = Object.values(JSON.parse(packing.stdout));
  const unwanted = /^(\.env|\.next\/cache|data|server|test)(\/|$)/;
  expect(files.filter((file) => unwanted.test(file.path))).toEqual([]);

  writeFileSync(path.join(folder, "package.json"), "{}");
  await npm(folder, "install", `./${filename}`, "--prefer-offline", "--no-audit", "--no-fund");
  const resolve = createRequire(path.join(folder, "package.json")).resolve;
  expect(() => resolve("afterimage/dist/main.js")).toThrow(/not defined by "exports"/);

  const command = path.join(folder, "node_modules", ".bin", "afterimage");
  const options = { cwd: folder, env: { PATH: process.env.PATH, PORT: "0", DATA_DIR: readyDataDir() } };
  const site = spawn(command, ["serve"], options);
  const ended = once(site, "close");
  onTestFinished(async () => {
    site.kill("SIGKILL");
    await ended;
  });
  let output = "";
  for (const stream of [site.stdout, site.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  const url = await vi.waitUntil(
    () => {
      if (site.exitCode !== null) throw new Error(`The site stopped: ${output}`);
      return /is ready at (\S+)\n/.exec(output)?.[1];
    },
    { timeout: 90_000 },
  );

  const page = await fetch(`${url}/rules/platypus`);
  const html = await page.text();
  expect([page.status, html]).toEqual([200, expect.stringContaining("Platypus")]);
  for (const kind of ["css", "js"]) {
    const [asset] = new RegExp(`/_next/static/[^"]+\\.${kind}`).exec(html);
    expect((await fetch(url + asset)).status).toBe(200);
  }
  expect((await fetch(`${url}/api/auth/csrf`)).status).toBe(200);

  const addPlayer = async (name: string) => {
    const { token } = JSON.parse((await execute(command, userAdd(name), options)).stdout);
    return { api: apiClient(url, token) };
  };
  const { id, first } = await seat([await addPlayer("Ann"), await addPlayer("Bob")]);
  const reply = await move(first, id, { type: "reveal", cell: 0 });
  expect([reply.version, facesIn(reply.events).length]).toEqual([1, 1]);
});
