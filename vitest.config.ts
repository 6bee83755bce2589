import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { QUICK_START } from "./test/support/node-flags.ts";

const EMBEDDED = "test/support/set-up-embedded.ts";
const POSTGRES = "test/support/set-up-postgres.ts";
/** Only these may use `vi.mock`, which needs a process of its own. */
const MOCKING = "server/platform/db/*.test.ts";

function project(
  name: string,
  include: string,
  options: TestProjectInlineConfiguration["test"] = {},
): TestProjectInlineConfiguration {
  return {
    resolve: { alias: { "@": import.meta.dirname } },
    test: {
      name,
      include: [include],
      // Loading the server anew for each file took as long as its tests.
      isolate: false,
      setupFiles: "test/support/restore-modules.ts",
      execArgv: QUICK_START,
      // Generous, for busy machines: tests wait for conditions, so these cost nothing when all is well.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      // Whole sites deal at random. The output marks a test that needed its retry.
      retry: process.env.CI && options.globalSetup ? 1 : 0,
      expect: { poll: { timeout: 30_000, interval: 20 } },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    // One more than there are cores, since many tests spend their time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      project("unit", "{games,server,components,cli,messages,scripts}/**/*.test.ts", { exclude: [MOCKING] }),
      project("mocking", MOCKING, { isolate: true }),
      project("embedded", "test/api/*.test.ts", { globalSetup: EMBEDDED }),
      project("postgres", "test/api/**/*.test.ts", { globalSetup: POSTGRES }),
      project("process", "test/process/**/*.test.ts", { globalSetup: EMBEDDED }),
    ],
  },
});
