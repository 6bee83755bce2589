import { createHash, randomBytes, randomInt } from "node:crypto";

// Letters and digits only: they survive a double click, a chat app's link finder and being read aloud.
const ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

const randomText = (length: number): string =>
  Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");

export const newId = (): string => randomText(16);

/** About 158 bits. */
export const newToken = (): string => randomText(32);

export const newSeed = (): string => randomBytes(32).toString("hex");

export const hashToken = (token: string): string => createHash("sha256").update(token).digest("hex");
