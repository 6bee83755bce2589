export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** Where Letter is what the shops sell. */
const LETTER_REGIONS = new Set("US CA MX PR PH BZ CL CO CR DO GT NI PA SV VE 419".split(" "));

/** By the first of the browser's languages that names a region, as in `en-US` or `zh-Hant-TW`. */
export function usualPaper(acceptLanguage: string | null): Paper {
  const region = /-([a-z]{2}|\d{3})\b/i.exec(acceptLanguage ?? "")?.[1];
  return region && LETTER_REGIONS.has(region.toUpperCase()) ? "letter" : "a4";
}
