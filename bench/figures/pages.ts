import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Page } from "@playwright/test";
import { median, range } from "../harness/numbers";
import type { Figure } from "../harness/report";
import { compare } from "../pages/compare";
import { type Load, OFFERED, type Smoothness, tapUntilMoved, watchSmoothness } from "../pages/probes";
import { newPhone, newSlowTab, withEmptyCache } from "../pages/slow-phone";
import { inTurn, startVisitedSites, type VisitedSite } from "../pages/visited-site";
import type { Bench, Findings } from "./bench";

/** Chromium keeps a script's compiled code on its second visit, and uses it from the third. */
const EARLIER_VISITS = 2;
/** A player looks at one face for about this long before they tap again. */
const LOOK_MS = 1000;
/** The rival's turn has played by then, or nearly. */
const WATCH_MS = 3500;

/** For the tab that has just closed and the one that has just opened, whose work would take the cores from the page. */
const SETTLE_MS = 1500;

interface Visit {
  readonly id: string;
  readonly page: Page;
  readonly load: Load;
}

/** Opens a match in which it is the reader's turn, and makes the first move as soon as that can be done. */
async function visit(site: VisitedSite, game: string, page: Page): Promise<Visit> {
  const id = await site.openMatch(game, 1);
  await site.markWatched(id);
  await site.settle?.();
  await page.addInitScript(tapUntilMoved, OFFERED);
  await sleep(SETTLE_MS);
  await page.goto(`${site.url}/m/${id}`, { waitUntil: "commit" });
  return { id, page, load: await page.evaluate(() => firstMove) };
}

/** A tap with a finger, and then the rest of the reader's turn and all of the rival's, as they play on the board. */
async function playOn(site: VisitedSite, { id, page }: Visit): Promise<Smoothness> {
  await sleep(LOOK_MS);
  const box = await page.locator(OFFERED).first().boundingBox();
  if (!box) throw new Error("The board offers no second move.");
  await page.evaluate(watchSmoothness);
  const reply = page.waitForResponse(/match\.move/);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await reply;
  await sleep(LOOK_MS);
  await site.playTurn(id, "reader");
  await site.playTurn(id, "rival");
  await sleep(WATCH_MS);
  return page.evaluate(() => readSmoothness());
}

async function usedPhone(site: VisitedSite, game: string): Promise<BrowserContext> {
  const phone = await newPhone(site);
  for (const _ of range(EARLIER_VISITS)) await (await visit(site, game, await phone.newPage())).page.close();
  return phone;
}

async function measureGame(sites: VisitedSite[], game: string, rounds: number): Promise<Figure[]> {
  const tallies: { site: VisitedSite; phone: BrowserContext; cold: Load[]; warm: Load[]; play: Smoothness[] }[] = [];
  for (const site of sites) tallies.push({ site, phone: await usedPhone(site, game), cold: [], warm: [], play: [] });
  for (const round of range(rounds)) {
    for (const { site, phone, cold, warm, play } of inTurn(tallies, round)) {
      const unused = await withEmptyCache(phone);
      cold.push((await visit(site, game, await newSlowTab(unused))).load);
      await unused.close();
      const again = await visit(site, game, await newSlowTab(phone));
      warm.push(again.load);
      play.push(await playOn(site, again));
      await again.page.close();
    }
  }
  for (const { phone } of tallies) await phone.close();

  const loads = (cache: "cold" | "warm", key: keyof Load): number[] =>
    tallies.map((tally) => median(tally[cache].map((load) => load[key])));
  const plays = (key: keyof Smoothness): number[] => tallies.map(({ play }) => median(play.map((one) => one[key])));
  return [
    compare(`${game} page: script before it is playable`, loads("cold", "scriptKb"), { unit: "KB", under: 200 }),
    compare(`${game} page: layout shift`, loads("cold", "shift"), { unit: "", digits: 3, under: 0.01 }),
    compare(`${game} page: playable, cold`, loads("cold", "playableMs"), { unit: "ms", mostRatio: 0.7 }),
    compare(`${game} page: playable, warm`, loads("warm", "playableMs"), { unit: "ms", mostRatio: 0.5 }),
    compare(`${game} page: first face, cold`, loads("cold", "faceMs"), { unit: "ms" }),
    compare(`${game} page: first face, warm`, loads("warm", "faceMs"), { unit: "ms" }),
    compare(`${game}: from a tap to the next frame`, plays("tapMs"), { unit: "ms", under: 100 }),
    compare(`${game}: long tasks in two turns`, plays("longTasks"), { unit: "", under: 1 }),
    compare(`${game}: longest of those tasks`, plays("longestTaskMs"), { unit: "ms" }),
  ];
}

export async function measurePages(bench: Bench): Promise<Findings> {
  const sites = await startVisitedSites(bench);
  const rounds = Math.ceil(bench.measureMs / 2000);
  const figures: Figure[] = [];
  for (const game of ["Platypus", "Cascade"]) figures.push(...(await measureGame(sites, game, rounds)));
  await Promise.all(sites.map((site) => site.stop()));
  return { figures };
}
