import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { passwordMatches } from "./passwords";

/**
 * The one place where a password is tried. Returns the first candidate that it fits. Attempts are counted by what was
 * typed rather than by account, so that a limit tells nothing about which accounts exist.
 */
export async function checkPassword(
  { limits }: Site,
  attempt: { readonly network: string; readonly login: string; readonly password: string },
  candidates: readonly (User | null | undefined)[],
): Promise<User | undefined> {
  const { network, login, password } = attempt;
  const counters = [
    ["signInByNetwork", network],
    ["signInByLoginAndNetwork", `${login} ${network}`],
    ["signInByLogin", login],
  ] as const;
  // Counted first and given back on success, so that parallel guesses cannot outrun the count.
  for (const [name, key] of counters) await limits.spend(name, key);
  const fits = await Promise.all(candidates.map((user) => passwordMatches(user?.passwordHash, password)));
  const user = candidates[fits.indexOf(true)] ?? undefined;
  if (user) for (const [name, key] of counters) await limits.refund(name, key);
  return user;
}

/**
 * Whether the password that was checked is still the account's, and holds it so until `tx` ends. Checking takes long
 * enough for a reset to land meanwhile, and whoever knew the old password must not outlast that.
 */
export async function holdPassword(tx: Db, { id, passwordHash }: User): Promise<boolean> {
  // Writing the same value takes the row's lock.
  const { count } = await tx.user.updateMany({ where: { id, passwordHash }, data: { passwordHash } });
  return count > 0;
}

export const notCurrent = (): Refusal => new Refusal("BAD_REQUEST", message("account:password.notCurrent"));
