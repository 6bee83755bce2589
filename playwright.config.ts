import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "e2e",
  // Each worker runs a site of its own.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // Deals are random and machines busy. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || (findHeadlessShell() ?? findChromium()),
      args: ["--disable-quic"],
    },
  },
});
