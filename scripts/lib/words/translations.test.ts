import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";
import { readCatalogue } from "./catalogue.js";
import { checkTranslations, readTranslation } from "./translations.js";

const ENGLISH = {
  hello: "Hello, <b>{name}</b>.",
  tiles: "{count, plural, one {# tile} other {# tiles}}",
  won: "{you, select, yes {You won.} other {They won.}}",
};
const SPANISH = {
  hello: "Hola, <b>{name}</b>.",
  tiles: "{count, plural, one {# ficha} other {# fichas}}",
  won: "{you, select, yes {Ganaste.} other {Ganaron.}}",
};

function check(text, language = "es") {
  const root = makeScratchFolder();
  onTestFinished(() => removeFolder(root));
  for (const [folder, content] of Object.entries({ en: JSON.stringify(ENGLISH), [language]: text })) {
    mkdirSync(path.join(root, "messages", folder), { recursive: true });
    writeFileSync(path.join(root, "messages", folder, "game.json"), content);
  }
  const { usable } = readTranslation(root, language, readCatalogue(path.join(root, "messages/en"), []));
  return { root, faults: checkTranslations(root, [language]), usable: [...usable.keys()] };
}

test("a whole translation passes, with or without a byte-order mark", () => {
  const whole = { faults: [], usable: ["game:hello", "game:tiles", "game:won"] };
  expect(check(JSON.stringify(SPANISH))).toMatchObject(whole);
  expect(check(`\ufeff${JSON.stringify(SPANISH)}`)).toMatchObject(whole);
});

test.each([
  ["hello", undefined, "is missing"],
  ["hello", "Hola, <b>{nombre}</b>.", "lacks the parameter name"],
  ["hello", "Hola, <b>{name}</b> {more}.", "has the parameter more"],
  ["hello", "Hola, <b>{name, number}</b>.", "takes name as a number"],
  ["hello", "Hola, {name}.", "lacks the tag b"],
  ["hello", "Hola, <b>{name</b>.", "is not a valid ICU message"],
  ["hello", " ", "is not a valid ICU message"],
  ["won", "{you, select, si {Ganaste.} other {Ganaron.}}", "lacks the case you=yes"],
  ["extra", "De más", "is not in English"],
])("%s as %j is named, and left out of the build", (name, text, fault) => {
  const { faults, usable } = check(JSON.stringify({ ...SPANISH, [name]: text }));
  expect(faults).toContainEqual(expect.stringContaining(`game:${name} in es ${fault}`));
  expect(usable).not.toContain(`game:${name}`);
  expect(usable).toContain("game:tiles");
});

test("each language needs its own plural forms, and no others", () => {
  const faultsOf = (tiles, language) => check(JSON.stringify({ ...SPANISH, tiles }), language).faults.join("\n");
  expect(faultsOf(SPANISH.tiles, "pl")).toMatch(/lacks the plural form many.*\n.*lacks the plural form few/);
  expect(faultsOf("{count, plural, one {#} few {#} other {#}}", "de")).toContain("has the plural form few");
  expect(faultsOf("{count, plural, =1 {#} other {#}}", "de")).toBe("");
  expect(faultsOf("{count, plural, =1 {#} other {#}}", "fr")).toContain("lacks the plural form one");
});

test("a file that is not JSON, and a folder that is missing, are named", () => {
  const { root, faults, usable } = check("{");
  expect([faults[0], usable]).toEqual([expect.stringContaining("game.json in es is not valid JSON"), []]);
  expect(checkTranslations(root, ["fr"])).toEqual(["messages/fr is missing."]);
});
