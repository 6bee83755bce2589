import { type Browser, chromium } from "@playwright/test";
import { addUser } from "@/server/accounts/add-user";
import { findChromium } from "../../scripts/lib/chromium.js";
import { apiClient } from "../../test/support/client";
import { format, percentile, range } from "../harness/numbers";
import type { Figure } from "../harness/report";
import type { Bench, Findings } from "./bench";

const LOADS = 3;
const MOST_KB = 200;
/** A slow 4G line, and a processor four times slower than this one. */
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;

interface Load {
  readonly scriptKb: number;
  readonly shift: number;
  readonly playableMs: number;
}

/** Runs in the page. */
function readLoad(): Load {
  const playableMs = performance.now();
  const scripts = (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).filter(({ name }) =>
    name.endsWith(".js"),
  );
  const scriptKb = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000;
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({ type: "layout-shift", buffered: true });
  const shift = shifts.takeRecords().reduce((sum, entry) => sum + (entry as unknown as { value: number }).value, 0);
  return { scriptKb, shift, playableMs };
}

async function loadCold(browser: Browser, url: string, token: string): Promise<Load> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    extraHTTPHeaders: { authorization: `Bearer ${token}` },
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("[data-following=true] [role=grid]"));
  return page.evaluate(readLoad).finally(() => context.close());
}

export async function measurePages(bench: Bench): Promise<Findings> {
  const ours = await bench.ours();
  const [ann, bob] = await Promise.all(
    ["Reader", "Rival"].map((name) => addUser(ours.site, { name, email: `${name}@example.com` })),
  );
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
  const figures: Figure[] = [];
  for (const game of ["Platypus", "Cascade"]) {
    const { id, inviteCode } = await apiClient(ours.url, ann?.token).match.create.mutate({ game, seats: 2 });
    await apiClient(ours.url, bob?.token).match.join.mutate({ inviteCode: inviteCode ?? "" });
    const loads: Load[] = [];
    for (const _ of range(LOADS)) loads.push(await loadCold(browser, `${ours.url}/m/${id}`, ann?.token ?? ""));
    const median = (key: keyof Load): number =>
      percentile(
        loads.map((load) => load[key]),
        50,
      );
    const kb = median("scriptKb");
    const shift = median("shift");
    figures.push(
      {
        name: `${game} page: compressed JavaScript`,
        ours: `${format(kb)} KB`,
        reference: "",
        goal: { text: `${MOST_KB} KB or less`, isMet: kb <= MOST_KB },
      },
      {
        name: `${game} page: layout shift`,
        ours: format(shift, 3),
        reference: "",
        goal: { text: "under 0.01", isMet: shift < 0.01 },
      },
      {
        name: `${game} page: playable on a slow phone`,
        ours: `${format(median("playableMs") / 1000, 1)} s`,
        reference: "",
      },
    );
  }
  await browser.close();
  return { figures };
}
