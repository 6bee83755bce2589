import { z } from "zod";
import { Refusal } from "@/server/platform/errors";

export const LONGEST_NAME = 32;
const LONGEST_ADDRESS = 254;

const tidy = (text: string): string => text.normalize("NFKC").replaceAll("’", "'").replace(/\s+/g, " ").trim();

/** Through upper case, so that ß meets SS and both small sigmas meet. */
export const nameKey = (name: string): string => tidy(name).toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");

export function parseName(typed: string): string {
  const name = tidy(typed);
  if (name === "" || [...name].length > LONGEST_NAME) {
    throw new Refusal("BAD_REQUEST", `A name has 1 to ${LONGEST_NAME} characters.`);
  }
  const isPlain = /^[\p{L}\p{M}\p{N} ._'-]+$/u.test(name) && /[\p{L}\p{N}]/u.test(name);
  if (!isPlain || /[\t\r\n]/.test(typed.trim()) || /\p{Default_Ignorable_Code_Point}/u.test(name)) {
    throw new Refusal("BAD_REQUEST", "A name may hold letters, digits, spaces and . _ ' - but no @ or list separator.");
  }
  return name;
}

/** Checked before it is lowered and never normalised, so that no look-alike character can turn into a real one. */
export function asAddress(typed: string): string | null {
  const address = typed.trim();
  return address.length <= LONGEST_ADDRESS && z.regexes.email.test(address) ? address.toLowerCase() : null;
}

export function parseAddress(typed: string): string {
  const address = asAddress(typed);
  if (!address) throw new Refusal("BAD_REQUEST", "Give exactly one plain email address, such as ann@example.com.");
  return address;
}
