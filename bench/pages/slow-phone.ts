import type { Browser, BrowserContext, Page } from "@playwright/test";
import type { VisitedSite } from "./visited-site";

/** A slow 4G line, and a processor four times slower than this one. */
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;

/** A phone with an empty cache, on which the reader is signed in. */
export async function newPhone(browser: Browser, { url, cookie }: VisitedSite): Promise<BrowserContext> {
  const phone = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  const [name = "", value = ""] = cookie.split("=");
  await phone.addCookies([{ name, value, url }]);
  return phone;
}

export async function newSlowTab(phone: BrowserContext): Promise<Page> {
  const page = await phone.newPage();
  const session = await phone.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}
