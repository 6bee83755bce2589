import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { loadedMessages } from "../../messages/catalogues";
import { LANGUAGES } from "../../messages/locales";

// English in Cyrillic letters, about a third wider. It passes for Bulgarian, so that what `Intl` writes is Cyrillic
// too. Any Latin word on a page has then come from outside the catalogue.

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абсдефгнійклмпорчяѕтувшхуз";
const ENGLISH = path.resolve(import.meta.dirname, "../../messages/en");

const disguise = (text: string) =>
  text
    .replace(/[aeo](?=[a-z])/g, "$&$&")
    .replace(/[a-z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)])
    .replace(/[A-Z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter.toLowerCase())].toUpperCase());

function disguiseAll(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguise(element.value);
    disguiseAll(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
  }
  return elements;
}

/** For this process alone: no real site offers it. */
export function offerLongLanguage() {
  const messages = readdirSync(ENGLISH).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(path.join(ENGLISH, file), "utf8"))).map(([name, text]) => [
      `${path.basename(file, ".json")}:${name}`,
      compile(printAST(disguiseAll(parse(text)))),
    ]),
  );
  LANGUAGES.bg = { name: "Long", regions: "BG" };
  // React passes only plain objects to the browser, and the compiler makes others.
  loadedMessages.set("bg", JSON.parse(JSON.stringify(Object.fromEntries(messages))));
}
