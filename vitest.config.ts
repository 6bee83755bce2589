import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const EMBEDDED = "test/support/set-up-embedded.ts";
const POSTGRES = "test/support/set-up-postgres.ts";

function project(name: string, include: string, globalSetup: string[] = []): TestProjectInlineConfiguration {
  return {
    resolve: { alias: { "@": import.meta.dirname } },
    test: {
      name,
      include: [include],
      globalSetup,
      // Generous, for busy machines: tests wait for conditions, so these cost nothing when all is well.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000, interval: 20 } },
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      project("unit", "{games,server,components,cli}/**/*.test.ts"),
      project("embedded", "test/api/*.test.ts", [EMBEDDED]),
      project("postgres", "test/api/**/*.test.ts", [POSTGRES]),
      project("process", "test/process/**/*.test.ts", [EMBEDDED]),
    ],
  },
});
