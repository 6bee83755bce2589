import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compressAssets } from "./compress-assets.js";
import { fail, root, runTool, succeeds } from "./run.js";

const SHARED = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts/lib/build.js",
  "games",
  "messages",
  "server",
];
const NOT_SOURCE = /\.test\.tsx?$|(^|[\\/])(testing|fixtures)([\\/]|$)/;

/** @type {(entry: string) => string[]} */
const filesUnder = (entry) => {
  if (NOT_SOURCE.test(entry)) return [];
  if (!statSync(path.join(root, entry)).isDirectory()) return [entry];
  return readdirSync(path.join(root, entry))
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)));
};

/**
 * Runs `make` unless `output` was made from these very inputs.
 * @param {{ output: string, inputs: string[], saying: string }} step
 * @param {() => void | Promise<unknown>} make
 * @returns {Promise<void>}
 */
async function whenStale({ output, inputs, saying }, make) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  const fingerprint = hash.digest("hex");
  const stamp = path.join(root, output, ".made-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  console.log(saying);
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

/** @returns {Promise<void>} */
export function generateClient() {
  const inputs = ["prisma/schema.prisma", "package-lock.json"];
  return whenStale({ output: "server/platform/db/generated", inputs, saying: "Generating the database client…" }, () =>
    // Generating needs no schema engine; naming any program keeps Prisma from downloading one.
    runTool("prisma/build/index.js", ["generate", "--no-hints"], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    }),
  );
}

/** @returns {Promise<void>} */
export async function generateWords() {
  const { buildWords } = await import("./words/build-words.js");
  const faults = await buildWords(root);
  if (faults.length > 0) fail(faults.join("\n"));
}

/** @returns {Promise<void>} */
function buildCommand() {
  return whenStale({ output: "dist", inputs: [...SHARED, "cli"], saying: "Building the server…" }, async () => {
    for (const name of existsSync(path.join(root, "dist")) ? readdirSync(path.join(root, "dist")) : []) {
      if (name !== "cluster") rmSync(path.join(root, "dist", name), { recursive: true });
    }
    const esbuild = await import("esbuild");
    await esbuild.build({
      absWorkingDir: root,
      entryPoints: { main: "cli/main.ts", "lab-process": "server/workshop/lab/lab-process.ts" },
      outdir: "dist",
      bundle: true,
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
    });
    await esbuild.stop();
  });
}

/** @returns {Promise<void>} */
function buildEmptyCluster() {
  const script = "scripts/make-empty-cluster.js";
  const step = { output: "dist/cluster", inputs: ["package-lock.json", script], saying: "Making an empty database…" };
  return whenStale(step, () => {
    // In a process of its own, which gives its memory back before `npm start` goes on to serve.
    if (!succeeds(process.execPath, [script, "dist/cluster/empty.tar.gz"])) fail("No database could be made.");
  });
}

/** @returns {Promise<void>} */
function buildPages() {
  const inputs = [...SHARED, "app", "components", "public", "next.config.js", "postcss.config.js"];
  return whenStale({ output: ".next", inputs, saying: "Building the pages, which takes a minute or two…" }, () => {
    // A Turbopack build fails once it is packed and installed elsewhere.
    runTool("next/dist/bin/next", ["build", "--webpack"], { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" });
    return compressAssets(path.join(root, ".next", "static"));
  });
}

/** @returns {Promise<void>} */
export async function build() {
  await generateClient();
  await generateWords();
  await buildCommand();
  await buildEmptyCluster();
  await buildPages();
}
