import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readCatalogue } from "./catalogue.js";
import { listTranslations, readTranslation } from "./translations.js";
import { findClientFiles, findKeys, readSources } from "./usage.js";

/** @typedef {import("./catalogue.js").Entry} Entry */

const PAGE = /^app\/(.*\/)?(page|layout)\.tsx$/;
/** These are drawn inside the root layout, with no page around them. */
const IN_ROOT_LAYOUT = ["app/layout.tsx", "app/error.tsx", "app/not-found.tsx"];
/** This is drawn in place of the root layout. */
const WITHOUT_LAYOUT = "app/global-error.tsx";

/** @type {(catalogue: Map<string, Entry>) => string} */
function spellTypes(catalogue) {
  const params = [...catalogue].map(([key, entry]) => {
    const fields = [...entry.params].map(([name, type]) => `${name}: ${type}`).join("; ");
    return `  "${key}": ${fields ? `{ ${fields} }` : "undefined"};\n`;
  });
  const tags = [...catalogue]
    .filter(([, entry]) => entry.tags.size > 0)
    .map(([key, entry]) => `  "${key}": ${[...entry.tags].map((tag) => `"${tag}"`).join(" | ")};\n`);
  return `import type { Param } from "../message";
export interface ParamsByKey {\n${params.join("")}}
export interface TagsByKey {\n${tags.join("")}}\n`;
}

/** @type {(catalogue: Map<string, Entry>, keys: string[]) => string} */
const asJson = (catalogue, keys) =>
  JSON.stringify(Object.fromEntries(keys.map((key) => [key, catalogue.get(key)?.compiled])));

/**
 * Each language stays text until somebody asks for it.
 * @type {(translations: [string, Map<string, Entry>][], keys: string[]) => string}
 */
function spellTranslations(translations, keys) {
  const texts = translations.map(([language, catalogue]) => [language, asJson(catalogue, keys)]);
  return `export default ${JSON.stringify(Object.fromEntries(texts))} as Partial<Record<string, string>>;\n`;
}

/** @type {(catalogue: Map<string, Entry>, keys: string[]) => string} */
function spellMessages(catalogue, keys) {
  const messages = asJson(catalogue, keys);
  return `import type { Catalogue } from "../translator";
export default JSON.parse(${JSON.stringify(messages)}) as Catalogue["messages"];\n`;
}

/** @type {(keysByPage: Record<string, string[]>) => string} */
function spellPages(keysByPage) {
  const names = Object.keys(keysByPage).map((page) => `"${page}"`);
  return `import type { Key } from "../message";
export default ${JSON.stringify(keysByPage)} as Record<${names.join(" | ")}, readonly Key[]>;\n`;
}

/**
 * Writes messages/generated: the keys' types, the compiled catalogues, and the keys that each page's browser code uses.
 * @param {string} root
 * @returns {Promise<string[]>} A line for each key that is missing, unused or malformed.
 */
export async function buildWords(root) {
  /** @type {string[]} */
  const faults = [];
  const english = readCatalogue(path.join(root, "messages", "en"), faults);
  const keys = [...english.keys()];
  const sources = readSources(root);
  const keysByFile = findKeys(sources, keys, faults);
  const used = new Set([...keysByFile.values()].flat());
  faults.push(
    ...keys.filter((key) => !used.has(key)).map((key) => `Nothing uses ${key}; take it out of the catalogue.`),
  );

  const pages = [...sources.keys()].filter((file) => PAGE.test(file));
  const entries = [...new Set([...pages, ...IN_ROOT_LAYOUT, WITHOUT_LAYOUT])].filter((file) => sources.has(file));
  const clientFiles = await findClientFiles(root, sources, entries);
  /** @type {(from: string[]) => string[]} */
  const keysOf = (from) => [
    ...new Set(
      from.flatMap((entry) => [...(clientFiles.get(entry) ?? [])].flatMap((file) => keysByFile.get(file) ?? [])),
    ),
  ];
  const inRootLayout = keysOf(IN_ROOT_LAYOUT);
  const keysByPage = pages.map((file) => {
    const page = file.slice("app/".length, -".tsx".length);
    if (!sources.get(file)?.includes(`"${page}"`)) faults.push(`${file} must export withWords("${page}", …).`);
    return [page, page === "layout" ? inRootLayout : keysOf([file]).filter((key) => !inRootLayout.includes(key))];
  });

  // A translation that lags behind stops no build: English stands in, and `npm run words:check` names the gaps.
  /** @type {[string, Map<string, Entry>][]} */
  const translations = listTranslations(root).map((name) => [name, readTranslation(root, name, english).usable]);

  const folder = path.join(root, "messages", "generated");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({
    keys: spellTypes(english),
    en: spellMessages(english, keys),
    fallback: spellMessages(english, keysOf([WITHOUT_LAYOUT])),
    translations: spellTranslations(translations, keys),
    fallbacks: spellTranslations(translations, keysOf([WITHOUT_LAYOUT])),
    pages: spellPages(Object.fromEntries(keysByPage)),
  })) {
    const file = path.join(folder, `${name}.ts`);
    // An unchanged file keeps its time, so that nothing is compiled again for it.
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
  }
  return faults;
}
