import { createHmac, randomInt } from "node:crypto";
import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

/** As RFC 8628 suggests: with no vowels a code spells no word, and with no digits nothing looks like anything else. */
const ALPHABET = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH = 8;
const WELL_FORMED = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** About 34 bits, written as `BCDF-GHJK`. */
export function newCode(): string {
  const letters = Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
  return `${letters.slice(0, LENGTH / 2)}-${letters.slice(LENGTH / 2)}`;
}

/** Ignores case, spaces and punctuation. The hash is keyed, since anybody could try every code against a plain one. */
export function hashCode({ secret }: Pick<Site, "secret">, typed: string): string {
  const letters = typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  if (!WELL_FORMED.test(letters)) {
    throw new Refusal("BAD_REQUEST", message("sign-in:code.malformed", { length: LENGTH }));
  }
  return createHmac("sha256", secret).update(`short code ${letters}`).digest("hex");
}
