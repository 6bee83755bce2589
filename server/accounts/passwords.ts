import { hash, verify } from "@node-rs/argon2";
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

/** `personal` is the account's name and address. */
export async function hashNewPassword(password: string, personal: readonly string[]): Promise<string> {
  const { length } = [...password];
  if (length < SHORTEST || length > LONGEST) {
    throw new Refusal("BAD_REQUEST", `A password has ${SHORTEST} to ${LONGEST} characters.`);
  }
  if (await isGuessable(password, personal)) {
    throw new Refusal("BAD_REQUEST", "That password is too common or easy to guess. A few unrelated words work well.");
  }
  return hash(password, COST);
}

/** Takes as long without a hash as with one. */
export async function passwordMatches(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoyHash ??= hash(newToken(), COST);
  return verify(passwordHash ?? (await decoyHash), password);
}
