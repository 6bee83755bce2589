import { hash, verify } from "@node-rs/argon2";
import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { newToken } from "@/server/platform/tokens";

const SHORTEST = 8;
const LONGEST = 256;
const SITE_WORDS = ["afterimage", "password"];

// Argon2id, the library's default, at OWASP's recommended cost.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

let commonPasswords: Promise<ReadonlySet<string>> | undefined;
let decoyHash: Promise<string> | undefined;

async function isGuessable(password: string, personal: readonly string[]): Promise<boolean> {
  commonPasswords ??= import("@zxcvbn-ts/language-common").then(
    ({ dictionary }) => new Set(dictionary["passwords-common"]),
  );
  const lowered = password.trim().toLowerCase();
  const stem = lowered.replace(/[\d!.]{1,4}$/, "");
  const obvious = [...SITE_WORDS, ...personal].map((word) => word.toLowerCase());
  const repeats = /^(.{0,4})\1*$/su.test(lowered);
  return (await commonPasswords).has(lowered) || obvious.includes(lowered) || obvious.includes(stem) || repeats;
}

/** `personal` is the account's name and address. The password is normalised, since keyboards differ in how they spell ü. */
export async function hashNewPassword(typed: string, personal: readonly string[]): Promise<string> {
  const password = typed.normalize("NFKC");
  const { length } = [...password];
  if (length < SHORTEST || length > LONGEST) {
    throw new Refusal("BAD_REQUEST", message("account:password.length", { least: SHORTEST, most: LONGEST }));
  }
  if (await isGuessable(password, personal)) {
    throw new Refusal("BAD_REQUEST", message("account:password.guessable"));
  }
  return hash(password, COST);
}

/** Older hashes are of the password as it was typed then, so each spelling is tried. It takes as long without a hash. */
export async function passwordMatches(passwordHash: string | null | undefined, typed: string): Promise<boolean> {
  decoyHash ??= hash(newToken(), COST);
  const stored = passwordHash ?? (await decoyHash);
  for (const spelling of new Set([typed.normalize("NFKC"), typed, typed.normalize("NFC"), typed.normalize("NFD")])) {
    if (await verify(stored, spelling)) return true;
  }
  return false;
}
