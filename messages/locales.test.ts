import { expect, test } from "vitest";
import { namesLanguage, pickLocale } from "./locales";

test.each([
  ["es", "es-ES"],
  ["ES-mx,es;q=0.9", "es-MX"],
  ["de_AT", "de-AT"],
  ["de-Latn-CH-1996", "de-CH"],
  ["es-419", "es-419"],
  ["fr-SN", "fr-FR"],
  ["en-US,en;q=0.9,de;q=0.8", "en-US"],
  ["ja, pt-BR;q=0.9, de;q=0.5, en;q=0.4", "de-DE"],
  ["en;q=0.2 , fr-CA ; Q = 0.7", "fr-CA"],
  ["de;q=0, es;q=0.001", "es-ES"],
  ["de;q=much, es;q=0.5", "es-ES"],
  ["dea, est, fry", "en-GB"],
  ["*", "en-GB"],
  ["", "en-GB"],
  [";;,,=<script>, constructor, __proto__", "en-GB"],
  [`${"x".repeat(10_000)},de`, "en-GB"],
])("Accept-Language, case %#", (header, locale) => {
  expect(pickLocale(null, header)).toBe(locale);
});

test("a choice goes before the browser, which still gives the region; a choice that is not on offer is passed over", () => {
  expect(pickLocale("es", "en-US,es-MX;q=0.1")).toBe("es-MX");
  expect(pickLocale("de", "en-US")).toBe("de-DE");
  expect(pickLocale("toString", "fr")).toBe("fr-FR");
});

test("a wildcard names no language", () => {
  expect(["*", "", "ja"].map(namesLanguage)).toEqual([false, false, true]);
});
