import { readdirSync } from "node:fs";
import path from "node:path";
import { readCatalogue } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Entry} Entry */

/** Counts here stay small, so the form that Spanish and French have for millions is not asked for. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

/** @type {(what: string, wanted: Iterable<string>, found: Iterable<string>) => string[]} */
function compare(what, wanted, found) {
  const [before, after] = [[...wanted], [...found]];
  return [
    ...before.filter((name) => !after.includes(name)).map((name) => `lacks the ${what} ${name}`),
    ...after.filter((name) => !before.includes(name)).map((name) => `has the ${what} ${name}, which English lacks`),
  ];
}

/**
 * How a translation differs from what the code gives it. With any of these it cannot be used.
 * @type {(english: Entry, translated: Entry) => string[]}
 */
function findMisfits(english, translated) {
  const retyped = [...translated.params].filter(
    ([name, type]) => type !== "Param" && english.params.has(name) && english.params.get(name) !== type,
  );
  return [
    ...compare("parameter", english.params.keys(), translated.params.keys()),
    ...retyped.map(([name, type]) => `takes ${name} as a ${type}, which English does not`),
    ...compare("tag", english.tags, translated.tags),
    ...compare("case", english.cases, translated.cases),
  ];
}

/** @type {(language: string, english: Entry, translated: Entry) => string[]} */
function findPluralFaults(language, english, translated) {
  return translated.plurals.flatMap(({ name, type, forms }) => {
    const rules = new Intl.PluralRules(language, { type });
    const known = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
    // Where English has one wording for every count, no noun follows the number.
    const isInflected = english.plurals.some((plural) => plural.name === name && plural.forms.includes("one"));
    const counts = isInflected ? COUNTS.filter((count) => !forms.includes(`=${count}`)) : [];
    const needed = new Set(counts.map((count) => rules.select(count)));
    return [
      ...[...needed].filter((form) => !forms.includes(form)).map((form) => `lacks the plural form ${form} of ${name}`),
      ...forms
        .filter((form) => !form.startsWith("=") && !known.includes(form))
        .map((form) => `has the plural form ${form} of ${name}, which the language lacks`),
    ];
  });
}

/** @type {(root: string) => string[]} */
export const listTranslations = (root) =>
  readdirSync(path.join(root, "messages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !["en", "generated"].includes(entry.name))
    .map(({ name }) => name)
    .sort();

/**
 * Holds one language's folder against English.
 * @param {string} root
 * @param {string} language
 * @param {Map<string, Entry>} english
 * @returns {{ usable: Map<string, Entry>, faults: string[] }}
 */
export function readTranslation(root, language, english) {
  /** @type {string[]} */
  const faults = [];
  const found = readCatalogue(path.join(root, "messages", language), faults);
  const usable = new Map();
  for (const [key, original] of english) {
    const translated = found.get(key);
    const misfits = translated ? findMisfits(original, translated) : ["is missing"];
    const plurals = translated ? findPluralFaults(language, original, translated) : [];
    if (misfits.length === 0) usable.set(key, translated);
    faults.push(...[...misfits, ...plurals].map((fault) => `${key} in ${language} ${fault}.`));
  }
  for (const key of found.keys()) if (!english.has(key)) faults.push(`${key} in ${language} is not in English.`);
  return { usable, faults };
}

/**
 * @param {string} root
 * @param {string[]} languages
 * @returns {string[]} A line for each way in which they differ from English.
 */
export function checkTranslations(root, languages) {
  /** @type {string[]} */
  const faults = [];
  const english = readCatalogue(path.join(root, "messages", "en"), faults);
  const folders = listTranslations(root);
  return faults.concat(
    languages.flatMap((language) =>
      folders.includes(language) ? readTranslation(root, language, english).faults : `messages/${language} is missing.`,
    ),
  );
}
