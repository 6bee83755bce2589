import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.js";
import { scratchFolder } from "../harness/clean-up";
import type { VisitedSite } from "./visited-site";

/** A slow 4G line, and a processor four times slower than this one. */
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;
const SCREEN = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** A new browser, in which the reader is signed in. It has a profile, since a private window keeps no compiled code. */
export async function newPhone({ url, cookie }: VisitedSite): Promise<BrowserContext> {
  const phone = await chromium.launchPersistentContext(scratchFolder(), {
    executablePath: findChromium(),
    args: ["--disable-quic"],
    ...SCREEN,
  });
  const [name = "", value = ""] = cookie.split("=");
  await phone.addCookies([{ name, value, url }]);
  return phone;
}

/** Another user of the same browser, with an empty cache. */
export async function withEmptyCache(phone: BrowserContext): Promise<BrowserContext> {
  const unused = await phone.browser()?.newContext(SCREEN);
  if (!unused) throw new Error("The browser has closed.");
  await unused.addCookies(await phone.cookies());
  return unused;
}

export async function newSlowTab(phone: BrowserContext): Promise<Page> {
  const page = await phone.newPage();
  const session = await phone.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}
