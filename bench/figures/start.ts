import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseEnvFile } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import { scratchFolder } from "../harness/clean-up";
import { format } from "../harness/numbers";
import { startProcess } from "../harness/start-process";
import type { Findings } from "./bench";

const SECONDS_ALLOWED = 5;

/** The checkout's `.env` may name a real database or mail server; an empty value in the environment unsets it. */
function unsetEnvFile(): Record<string, string> {
  const file = path.join(packageRoot, ".env");
  const settings = statSync(file, { throwIfNoEntry: false })?.isFile() ? parseEnvFile(readFileSync(file)) : {};
  return Object.fromEntries(Object.keys(settings).map((name) => [name, ""]));
}

async function timeStart(dataDir: string): Promise<number> {
  // biome-ignore lint/style/noProcessEnv: npm needs these two, and they are no settings of ours.
  const { PATH, HOME } = process.env;
  const settings = { ...unsetEnvFile(), PATH, HOME, PORT: "0", DATA_DIR: dataDir, npm_config_update_notifier: "false" };
  const start = performance.now();
  const site = await startProcess("npm", ["start"], packageRoot, settings);
  // By the public name, to which another would be redirected.
  const page = await fetch(site.url.replace("127.0.0.1", "localhost"));
  await page.text();
  const seconds = (performance.now() - start) / 1000;
  await site.stop();
  if (!page.ok) throw new Error(`The first page came with status ${page.status}.`);
  return seconds;
}

/** With no settings, and so on the embedded database, which the first start makes. */
export async function measureStart(): Promise<Findings> {
  const dataDir = scratchFolder();
  const first = await timeStart(dataDir);
  const second = await timeStart(dataDir);
  const figure = {
    name: "Second `npm start` until the first page",
    ours: `${format(second, 1)} s`,
    reference: `new data folder: ${format(first, 1)} s`,
    goal: { text: `under ${SECONDS_ALLOWED} s`, isMet: second < SECONDS_ALLOWED },
  };
  return { figures: [figure] };
}
