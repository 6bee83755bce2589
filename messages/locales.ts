/**
 * The languages on offer, each under its own name, with a folder of messages/. Dates and numbers follow the reader's
 * region if it is listed, and otherwise the first. List only regions that browsers' `Intl` knows too.
 */
export const LANGUAGES: Record<string, { readonly name: string; readonly regions: string }> = {
  en: { name: "English", regions: "GB US AU CA IE IN NZ ZA" },
  de: { name: "Deutsch", regions: "DE AT CH" },
  es: { name: "Español", regions: "ES 419 AR BO CL CO CR DO EC GT HN MX NI PA PE PR PY SV US UY VE" },
  fr: { name: "Français", regions: "FR BE CA CH" },
};

export const DEFAULT_LOCALE = "en-GB";

/** Holds the language that was last chosen in this browser. */
export const LANGUAGE_COOKIE = "language";
/** With this header a page asks the API to answer in the page's own language. See components/api/client.ts. */
export const LANGUAGE_HEADER = "x-afterimage-language";

const LONGEST_HEADER = 500;
const RANGE = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_][a-z\d]+)*$/i;

export const isLanguage = (value: unknown): value is string =>
  typeof value === "string" && Object.hasOwn(LANGUAGES, value);

export const languageOf = (locale: string): string => locale.split("-", 1)[0] ?? locale;

/** The most wanted comes first. What is malformed, or refused with `q=0`, is left out. */
function readAccepted(header: string): { language: string; region: string }[] {
  return header
    .slice(0, LONGEST_HEADER)
    .split(",")
    .flatMap((item) => {
      const [range = "", ...options] = item.split(";");
      const [, language, region = ""] = RANGE.exec(range.trim()) ?? [];
      const weight = Number(/^\s*q\s*=(.*)$/im.exec(options.join("\n"))?.[1] ?? 1);
      return language && weight > 0 ? { language: language.toLowerCase(), region: region.toUpperCase(), weight } : [];
    })
    .sort((a, b) => b.weight - a.weight);
}

/** Whether an `Accept-Language` header names any language. A script's often has only `*`. */
export const namesLanguage = (header: string): boolean => readAccepted(header).length > 0;

/** A locale such as `es-MX`, from what somebody chose and what their browser accepts. Either may be junk. */
export function pickLocale(chosen: string | null | undefined, acceptLanguage: string | null | undefined): string {
  const accepted = readAccepted(acceptLanguage ?? "");
  const language = [chosen, ...accepted.map((each) => each.language)].find(isLanguage) ?? languageOf(DEFAULT_LOCALE);
  const regions = LANGUAGES[language]?.regions.split(" ") ?? [];
  const wanted = accepted.find((each) => each.language === language && regions.includes(each.region));
  return `${language}-${wanted?.region ?? regions[0]}`;
}
