import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/**
 * @typedef {object} Entry
 * @property {unknown} compiled
 * @property {Map<string, string>} params Each one's TypeScript type.
 * @property {Set<string>} tags
 * @property {Set<string>} cases Those of its selects, as `parameter=case`.
 * @property {{ name: string, type: Intl.PluralRuleType | undefined, forms: string[] }[]} plurals
 */

/** @type {Partial<Record<number, string>>} */
const PARAM_TYPES = {
  [TYPE.argument]: "Param",
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.select]: "string",
  [TYPE.date]: "Date",
  [TYPE.time]: "Date",
};

/** @type {(elements: ReturnType<typeof parse>, entry: Entry) => void} */
const noteParams = (elements, entry) => {
  for (const element of elements) {
    const type = PARAM_TYPES[element.type];
    if (type && "value" in element && (entry.params.get(element.value) ?? "Param") === "Param") {
      entry.params.set(element.value, type);
    }
    if (element.type === TYPE.tag) {
      entry.tags.add(element.value);
      noteParams(element.children, entry);
    }
    if (element.type === TYPE.select) {
      for (const name of Object.keys(element.options)) entry.cases.add(`${element.value}=${name}`);
    }
    if (element.type === TYPE.plural) {
      entry.plurals.push({ name: element.value, type: element.pluralType, forms: Object.keys(element.options) });
    }
    if ("options" in element) for (const { value } of Object.values(element.options)) noteParams(value, entry);
  }
};

/** @type {(folder: string, file: string, faults: string[]) => [string, string][]} */
function readTexts(folder, file, faults) {
  try {
    // Some editors begin a file with a byte-order mark, which `trim` takes off.
    return Object.entries(JSON.parse(readFileSync(path.join(folder, file), "utf8").trim()));
  } catch (error) {
    faults.push(`${file} in ${path.basename(folder)} is not valid JSON (${error}).`);
    return [];
  }
}

/**
 * Reads one language's folder, in which each file is a namespace.
 * @param {string} folder
 * @param {string[]} faults Gains a line for each message that is not valid ICU.
 * @returns {Map<string, Entry>}
 */
export function readCatalogue(folder, faults) {
  const entries = new Map();
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()) {
    for (const [name, text] of readTexts(folder, file, faults)) {
      const key = `${path.basename(file, ".json")}:${name}`;
      try {
        if (text.trim() === "") throw new Error("It is empty");
        const entry = { compiled: compile(text), params: new Map(), tags: new Set(), cases: new Set(), plurals: [] };
        noteParams(parse(text), entry);
        entries.set(key, entry);
      } catch (error) {
        faults.push(`${key} in ${path.basename(folder)} is not a valid ICU message (${error}).`);
      }
    }
  }
  return entries;
}
