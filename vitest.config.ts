import { defineConfig } from "vitest/config";

const alias = { "@": import.meta.dirname };

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias },
        test: { name: "unit", include: ["{games,server,components,cli}/**/*.test.ts"], testTimeout: 60_000 },
      },
    ],
  },
});
