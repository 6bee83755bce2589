import { NOT_IN_NAMES } from "@/server/accounts/identity";

// Lists come pasted from mail programs, chats and spreadsheets. Each pattern here is anchored or bounded, because the
// text is anybody's.

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const FIELD_NAME = /^ *(?:to|b?cc): /gim;
const SEPARATORS = /[,;|\t\r\n\u2028\u2029，；、]|\s[/&+·・]\s/;

/** `"Lee, Ann" <ann@example.com>`, `Ann Lee <ann@example.com>` or `Ann Lee (ann@example.com)`. */
const LABELLED_ADDRESS =
  /(?:"[^"\r\n]{0,100}" ?|[^,;|@<>()"\t\r\n]{0,100}(?:\([^()@]{0,40}\) ?)?)(?:<([^<>]*)>|\(([^\s()@]+@[^\s()]+)\))/g;
/** `ann@example.com (Ann Lee)`. */
const LABEL_AFTER = /(@[\p{L}\p{M}\p{N}_.-]+) \([^()@]*\)/gu;
/** Outlook's `Lee, Ann <ann@example.com>; …`, in which the comma separates nothing. */
const SURNAME_FIRST = /(?<=^|[;\n])[^,;@<>"\n]+,[^,;@<>"\n]+(?=<[^<>]*> *(?:[;\r\n]|$))/g;
/** A slash or an ampersand can be part of an address before its @, and of none after it. */
const ADDRESS_END = /(@[\p{L}\p{M}\p{N}_-]+\.[\p{L}\p{M}\p{N}_.-]+)[/&+ ]/gu;
const HANDLE = /^@(?=[\p{L}\p{N}][^@]*$)/u;
const BULLET = /^\s*(?:[-–—]|\d{1,2}[.)])\s/;

export const looksLikeAddress = (entry: string): boolean => /[@＠﹫]/.test(entry);

function bareAddress(word: string): string {
  const unwrapped = word.replace(/^["“”‘’([{•*]*(?:mailto:)?/i, "").replace(/["“”‘’)\]}.]{1,8}$/, "");
  return unwrapped.replace(/^(['`])(.*)\1$/, "$2");
}

function splitPiece(piece: string): string[] {
  const entries: string[] = [];
  let words: string[] = [];
  const endNames = (): void => {
    entries.push(...words.join(" ").split(NOT_IN_NAMES));
    words = [];
  };
  for (const word of piece.replace(BULLET, "").split(/\s+/)) {
    if (looksLikeAddress(word)) {
      endNames();
      if (HANDLE.test(word)) words.push(word.slice(1));
      else entries.push(bareAddress(word));
    } else words.push(word);
  }
  endNames();
  return entries;
}

/** Splits pasted text into addresses and names. An entry may still be several names with only spaces between them. */
export function splitList(pasted: string): string[] {
  const text = pasted.replace(INVISIBLE, "").replaceAll("\u00a0", " ").replace(FIELD_NAME, "");
  return (text.includes(";") ? text.replace(SURNAME_FIRST, "") : text)
    .replace(LABEL_AFTER, "$1")
    .replace(ADDRESS_END, "$1,")
    .replace(LABELLED_ADDRESS, ",$1$2,")
    .split(SEPARATORS)
    .flatMap(splitPiece)
    .map((entry) => entry.trim())
    .filter((entry) => /[\p{L}\p{N}]/u.test(entry));
}
