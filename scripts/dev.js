import { generateClient, generateWords } from "./lib/build.js";
import { install } from "./lib/install.js";
import { runTool } from "./lib/run.js";

install();
await generateClient();
await generateWords();
// Next.js reloads the pages; tsx restarts the process when the server's own code changes.
runTool("tsx/dist/cli.mjs", [
  "watch",
  "--clear-screen=false",
  "--exclude",
  ".next/**",
  "cli/main.ts",
  "serve",
  "--dev",
]);
