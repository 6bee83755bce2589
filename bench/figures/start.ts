import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseEnvFile } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import { commandIn } from "../contenders/other-checkout";
import { scratchFolder } from "../harness/clean-up";
import { format } from "../harness/numbers";
import { startProcess } from "../harness/start-process";
import { peakMegabytes } from "../harness/usage";
import { compare } from "../pages/compare";
import type { Bench, Findings } from "./bench";

const SECONDS_ALLOWED = 5;

/** The checkout's `.env` may name a real database or mail server; an empty value in the environment unsets it. */
function unsetEnvFile(): Record<string, string> {
  const file = path.join(packageRoot, ".env");
  const settings = statSync(file, { throwIfNoEntry: false })?.isFile() ? parseEnvFile(readFileSync(file)) : {};
  return Object.fromEntries(Object.keys(settings).map((name) => [name, ""]));
}

async function readPage(url: string, address: string): Promise<void> {
  // By the public name, to which another would be redirected.
  const page = await fetch(url.replace("127.0.0.1", "localhost") + address);
  await page.text();
  if (!page.ok) throw new Error(`${address} came with status ${page.status}.`);
}

async function timeStart(dataDir: string): Promise<number> {
  // biome-ignore lint/style/noProcessEnv: npm needs these two, and they are no settings of ours.
  const { PATH, HOME } = process.env;
  const settings = { ...unsetEnvFile(), PATH, HOME, PORT: "0", DATA_DIR: dataDir, npm_config_update_notifier: "false" };
  const start = performance.now();
  const site = await startProcess("npm", ["start"], packageRoot, settings);
  await readPage(site.url, "/");
  const seconds = (performance.now() - start) / 1000;
  await site.stop();
  return seconds;
}

const FIRST_PAGES = ["/", "/sign-up", "/rules/platypus", "/learn/cascade", "/leaderboards"];

/** `afterimage serve` on a new data folder, until it has sent a few pages. */
async function findPeakOfFirstStart(checkout: string): Promise<number> {
  const folder = scratchFolder();
  const settings = { PORT: "0", DATA_DIR: folder };
  const site = await startProcess(process.execPath, [commandIn(checkout), "serve"], folder, settings);
  for (const page of FIRST_PAGES) await readPage(site.url, page);
  const peak = peakMegabytes(site.pid);
  await site.stop();
  return peak;
}

/** With no settings, and so on the embedded database, which the first start makes. */
export async function measureStart({ otherCheckout }: Bench): Promise<Findings> {
  const dataDir = scratchFolder();
  const first = await timeStart(dataDir);
  const second = await timeStart(dataDir);
  const figure = {
    name: "Second `npm start` until the first page",
    ours: `${format(second, 1)} s`,
    reference: `new data folder: ${format(first, 1)} s`,
    goal: { text: `under ${SECONDS_ALLOWED} s`, isMet: second < SECONDS_ALLOWED },
  };
  const peaks = [await findPeakOfFirstStart(packageRoot)];
  if (otherCheckout) peaks.push(await findPeakOfFirstStart(otherCheckout));
  return { figures: [figure, compare("Peak memory of a first start", peaks, { unit: "MB", under: 600 })] };
}
