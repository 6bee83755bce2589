import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import "./build.js";
import { fail, root, succeeds } from "./lib/run.js";

// The peer has a package of its own, so that only those who run the benchmark install it.
const peer = path.join(root, "bench", "peer");
const lock = readFileSync(path.join(peer, "package-lock.json"), "utf8");
const stamp = path.join(peer, "node_modules", ".made-from");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.error("Installing the peer…");
  if (!succeeds("npm", ["ci", "--prefix", peer, "--no-audit", "--loglevel=error"])) {
    fail("npm could not install the peer; its output is above.");
  }
  writeFileSync(stamp, lock);
}

// Bundled as our own server is, so that no contender pays for a TypeScript loader.
const esbuild = await import("esbuild");
await esbuild.build({
  absWorkingDir: root,
  entryPoints: { "bench-main": "bench/main.ts", "bench-peer": "bench/peer/server.ts", "bench-floor": "bench/floor.ts" },
  outdir: ".bench",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
});
await esbuild.stop();

// In this process rather than a child, so that a signal reaches the code that cleans up.
await import(new URL("../.bench/bench-main.js", import.meta.url).href);
