import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { type ApiClient, apiClient } from "../../test/support/client";
import { type MailServer, startMailServer } from "../../test/support/smtp";
import { startSiteProcess } from "./site-process";

export { expect };

export const PASSWORD = "otter lantern biscuit";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let suffix = 0xa000;

/** A worker's tests share one site, so names get a suffix. */
export function newPerson(firstName: string) {
  const name = `${firstName}${(suffix++).toString(16)}`;
  return { name, email: `${name.toLowerCase()}@example.com` };
}

export interface Player {
  name: string;
  email: string;
  page: Page;
  /** Shares the page's sign-in. */
  api: ApiClient;
}

export interface TestSite {
  url: string;
  mail: MailServer;
  /** With the `steered` option: one of the commands in steered-site.ts. */
  steer(name: string, input: unknown): Promise<unknown>;
  /** A browser of its own, signed out. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** A browser of its own, signed in to a new account whose address is not verified. */
  player(firstName: string, options?: BrowserContextOptions): Promise<Player>;
}

export async function expectAccessible(page: Page, onlyRules?: string[]) {
  // No page has frames, and the other mode opens a blank page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

export const test = base.extend<
  { site: TestSite },
  { steered: boolean; publishesRulesets: boolean; running: Pick<TestSite, "url" | "mail" | "steer"> }
>({
  steered: [false, { scope: "worker", option: true }],
  // Tests with this option get other workers, and so other sites, than those that expect only the shipped rulesets.
  publishesRulesets: [false, { scope: "worker", option: true }],
  running: [
    async ({ steered }, use) => {
      const mail = await startMailServer();
      const site = await startSiteProcess(
        { SMTP_URL: mail.url, TURN_EMAIL_DELAY_SECONDS: "0", RATE_LIMITS: "off" },
        steered,
      );
      await use({ url: site.url, mail, steer: site.steer });
      await site.stop();
      await mail.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  site: async ({ running: { url, mail, steer }, browser }, use) => {
    const contexts: BrowserContext[] = [];
    const crashes: Error[] = [];

    async function visitor(options?: BrowserContextOptions) {
      const context = await browser.newContext({ baseURL: url, reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (thrown) => crashes.push(thrown.error()));
      context.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && crashes.push(new Error(line.text())),
      );
      return context.newPage();
    }

    async function player(firstName: string, options?: BrowserContextOptions) {
      const page = await visitor(options);
      const person = newPerson(firstName);
      const { ticket } = await apiClient(url).account.signUp.mutate({ ...person, password: PASSWORD });
      const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
      await page.request.post("/api/auth/callback/ticket", { form: { csrfToken, ticket }, maxRedirects: 0 });
      const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
      return { ...person, page, api: apiClient(url, undefined, { cookie }) };
    }

    await use({ url, mail, steer, visitor, player });
    await Promise.all(contexts.map((context) => context.close()));
    expect(crashes).toEqual([]);
  },
});
