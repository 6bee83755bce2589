import unhomoglyph from "unhomoglyph";
import aliases from "unicode-property-value-aliases-ecmascript";

// Unicode's security mechanisms for names, UTS 39.

/** Texts that look alike have the same skeleton (section 4). It is never shown. */
export const skeleton = (text: string): string =>
  unhomoglyph(text.normalize("NFD").replace(/\p{Default_Ignorable_Code_Point}/gu, "")).normalize("NFD");

/** Scripts that one language writes together: Japanese, Chinese and Korean. */
const COMBINED = [
  ["Han", "Hiragana", "Katakana"],
  ["Han", "Bopomofo"],
  ["Han", "Hangul"],
];
const TOO_LIKE_LATIN = ["Cyrillic", "Greek", "Cherokee"];
const ANY_SCRIPT = /[\p{Script_Extensions=Common}\p{Script_Extensions=Inherited}]/u;

function matchScripts(scripts: readonly string[]): RegExp[] {
  try {
    return [new RegExp(`[${scripts.map((script) => `\\p{Script_Extensions=${script}}`).join("")}]`, "u")];
  } catch {
    // The list may name a script that this version of Node.js does not know.
    return [];
  }
}

let allowedMixes: readonly RegExp[] | undefined;

function listAllowedMixes(): RegExp[] {
  const scripts = [...new Set(aliases.get("Script")?.values())].map((script) => [script]);
  return [...scripts, ...COMBINED].flatMap((mix) =>
    matchScripts(mix.some((script) => TOO_LIKE_LATIN.includes(script)) ? mix : ["Latin", ...mix]),
  );
}

/**
 * A character whose script does not go with the rest of the word, by the "moderately restrictive" level of section
 * 5.2: a word has one script, or Latin and one other that cannot be mistaken for it.
 */
export function findForeignCharacter(word: string): string | undefined {
  if (/^\p{ASCII}*$/u.test(word)) return undefined;
  allowedMixes ??= listAllowedMixes();
  const characters = [...word].filter((character) => !ANY_SCRIPT.test(character));
  const strays = allowedMixes.map((mix) => characters.filter((character) => !mix.test(character)));
  return strays.reduce((fewest, next) => (next.length < fewest.length ? next : fewest))[0];
}
