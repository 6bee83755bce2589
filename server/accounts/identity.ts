import tr46 from "tr46";
import { z } from "zod";
import { type Message, message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { findForeignCharacter } from "./confusables";

export const LONGEST_NAME = 32;
const LONGEST_ADDRESS = 254;

/** The marks that may stand between the letters of a word, from table 3 of UAX 31, with the Hebrew hyphen. */
const MEDIAL_MARKS = "\u00b7\u058a\u05be\u05f3\u05f4\u0f0b\u2027\u30a0\u30fb";
/** Matches a character that no name holds, however it is typed. */
export const NOT_IN_NAMES = new RegExp(`[^\\p{L}\\p{M}\\p{N}\\s._'‘’´\`‐‑\\-${MEDIAL_MARKS}\\u200c\\u200d]`, "u");

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Persian keyboards put a non-joiner between the parts of a word, whether or not those letters would have joined. */
const ARABIC_NON_JOINER = /(?<=\p{Script=Arabic}\p{M}*)\u200c(?=\p{Script=Arabic})/gu;
const GLYPH_VARIANT = /(?<=[\p{Script=Han}\p{Script=Mongolian}])\p{Variation_Selector}/gu;
const JOINER = /\u200c|\u200d/g;

/** Keyboards curl apostrophes, and text copied from a right-to-left page brings direction marks along. */
const tidy = (text: string): string =>
  text
    .replace(/[‘’´`]/g, "'")
    .replace(/[\u061c\u200e\u200f]/g, "")
    .normalize("NFKC")
    .replaceAll("‐", "-")
    .replace(/\s+/g, " ")
    .trim();

/** Equal for all spellings of one name. It goes through upper case, so that ß equals SS and both small sigmas agree. */
export const nameKey = (name: string): string =>
  tidy(name).replace(INVISIBLE, "").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");

export function describeCharacter(character: string): Message {
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(character)
    ? message("account:character.invisible", { code })
    : message("account:character.visible", { character, code });
}

function findRefusedCharacter(word: string): string | undefined {
  let rest = word.replace(ARABIC_NON_JOINER, "").replace(GLYPH_VARIANT, "");
  // Other joiners must stand where they change how the word is drawn. IDNA has the rules for that (RFC 5892, appendix A).
  if (rest.match(JOINER) && !tr46.toUnicode(rest, { checkJoiners: true }).error) rest = rest.replace(JOINER, "");
  return rest.match(NOT_IN_NAMES)?.[0] ?? rest.match(INVISIBLE)?.[0];
}

export function parseName(typed: string): string {
  const name = tidy(typed);
  if (name === "" || [...name].length > LONGEST_NAME) {
    throw new Refusal("BAD_REQUEST", message("account:name.length", { most: LONGEST_NAME }));
  }
  const refused = /[\t\r\n]/.exec(typed.trim())?.[0] ?? name.split(" ").map(findRefusedCharacter).find(Boolean);
  if (refused) {
    throw new Refusal("BAD_REQUEST", message("account:name.character", { character: describeCharacter(refused) }));
  }
  if (!/[\p{L}\p{N}]/u.test(name)) throw new Refusal("BAD_REQUEST", message("account:name.noLetter"));
  return name;
}

/** What RFC 5322 allows between the dots before the @, with the letters of any script (RFC 6532). */
const ATOM = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+$/u;
const STRICT_IDNA = { checkBidi: true, checkJoiners: true, useSTD3ASCIIRules: true, verifyDNSLength: true };

/** Such as the Kelvin sign, which lower case would turn into the k of somebody else's address. */
const imitatesAscii = (character: string): boolean =>
  character > "\u007f" && /^\p{ASCII}+$/u.test(character.normalize("NFKC"));

function asLocalPart(typed: string): string | null {
  const isPlain = typed.split(".").every((atom) => ATOM.test(atom)) && !typed.match(INVISIBLE);
  return isPlain && ![...typed].some(imitatesAscii) ? typed.toLowerCase().normalize("NFC") : null;
}

function asDomain(typed: string): string | null {
  const domain = tr46.toASCII(typed, STRICT_IDNA);
  if (!domain || !/\.(?:[a-z]{2,}|xn--[a-z\d-]+)$/.test(domain)) return null;
  return tr46.toUnicode(domain).domain.split(".").some(findForeignCharacter) ? null : domain;
}

/** The one form in which an address is stored, compared and sent: in lower case, with its domain in ASCII (UTS 46). */
export function asAddress(typed: string): string | null {
  const trimmed = typed.trim();
  if (trimmed.length > LONGEST_ADDRESS) return null;
  if (z.regexes.email.test(trimmed)) return trimmed.toLowerCase();
  const [typedLocal = "", typedDomain = "", ...more] = trimmed.split("@");
  const local = asLocalPart(typedLocal);
  const domain = asDomain(typedDomain);
  if (!local || !domain || more.length > 0) return null;
  const address = `${local}@${domain}`;
  return Buffer.byteLength(address) <= LONGEST_ADDRESS ? address : null;
}

/** A stored address as its owner writes it. */
export function displayAddress(address: string): string {
  const at = address.lastIndexOf("@") + 1;
  const shown = address.slice(0, at) + tr46.toUnicode(address.slice(at)).domain;
  return asAddress(shown) === address ? shown : address;
}

export function parseAddress(typed: string): string {
  const address = asAddress(typed);
  if (!address) throw new Refusal("BAD_REQUEST", message("account:address.invalid"));
  return address;
}
