import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";

const FOLDERS = ["app", "cli", "components", "games", "messages", "server"];
const NOT_SOURCE = /\.test\.tsx?$|\/(testing|fixtures|generated)\//;
/** A whole key in quotes, or a template with the key's namespace spelled out. */
const KEY = /(\b(?:t|rich|message)\(\s*)?["`]([a-z][a-z-]*):((?:[\w.-]|\$\{[^}]*\})+)["`]/g;

/** @type {(root: string) => Map<string, string>} */
export const readSources = (root) =>
  new Map(
    FOLDERS.filter((folder) => existsSync(path.join(root, folder)))
      .flatMap((folder) =>
        readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`),
      )
      .map((file) => file.replaceAll("\\", "/"))
      .filter((file) => /\.tsx?$/.test(file) && !NOT_SOURCE.test(file))
      .sort()
      .map((file) => [file, readFileSync(path.join(root, file), "utf8")]),
  );

/**
 * The keys that each file names. A template such as `cascade:cause.${cause}` names all that it could spell.
 * @param {Map<string, string>} sources
 * @param {string[]} keys
 * @param {string[]} faults Gains a line for each key that is missing.
 * @returns {Map<string, string[]>}
 */
export function findKeys(sources, keys, faults) {
  const namespaces = new Set(keys.map((key) => key.split(":")[0]));
  const known = new Set(keys);
  return new Map(
    [...sources].map(([file, text]) => [
      file,
      [...text.matchAll(KEY)].flatMap(([, call, namespace, name = ""]) => {
        if (!call && !namespaces.has(namespace)) return [];
        const spelled = `${namespace}:${name}`;
        const pattern = new RegExp(
          `^${spelled
            .split(/\$\{[^}]*\}/)
            .join("[\\w-]+")
            .replaceAll(".", "\\.")}$`,
        );
        const named = known.has(spelled) ? [spelled] : keys.filter((key) => pattern.test(key));
        if (named.length === 0) faults.push(`${file} uses ${spelled}, which the catalogue lacks.`);
        return named;
      }),
    ]),
  );
}

/**
 * What each of `entries` runs in the browser: all that it imports, from the first "use client" on.
 * @param {string} root
 * @param {Map<string, string>} sources
 * @param {string[]} entries
 * @returns {Promise<Map<string, Set<string>>>}
 */
export async function findClientFiles(root, sources, entries) {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: entries,
    outdir: "unwritten",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: "esm",
    packages: "external",
    logLevel: "silent",
    plugins: [
      {
        name: "source only",
        setup: (build) =>
          build.onResolve({ filter: /^#|\.css$|(^|\/)generated\/|^@\/server\// }, () => ({ external: true })),
      },
    ],
  });
  return new Map(
    entries.map((entry) => {
      const onServer = new Set();
      const inBrowser = new Set();
      /** @type {(file: string, isClient: boolean) => void} */
      const visit = (file, isClient) => {
        const seen = isClient || sources.get(file)?.startsWith('"use client"') ? inBrowser : onServer;
        if (seen.has(file)) return;
        seen.add(file);
        for (const { path: next } of metafile.inputs[file]?.imports ?? []) visit(next, seen === inBrowser);
      };
      visit(entry, false);
      return [entry, inBrowser];
    }),
  );
}
