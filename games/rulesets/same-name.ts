const nameKey = (name: string): string => name.normalize("NFC").replace(/\s+/g, " ").trim().toLowerCase();

/** Rulesets whose names differ only in letter case or spacing are versions of one another. */
export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);
