import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { checkPassword, holdPassword } from "./check-password";
import { safeDestination } from "./destination";
import { asAddress, nameKey } from "./identity";
import { issueTicket, type SignInResult } from "./sessions";
import { findClaimants, findOwner } from "./users";

const noMatch = (): Refusal => new Refusal("UNAUTHORIZED", message("account:signIn.noMatch"));

/** Always three for an address, so that the time taken does not tell how many accounts it has. */
async function findCandidates(db: Db, login: string, typed: string): Promise<(User | null | undefined)[]> {
  if (!login.includes("@")) {
    // Release 0.1.0 did not read ´ as an apostrophe, and stored such a name as NFKC spells it.
    const keys = [...new Set([login, nameKey(typed.normalize("NFKC"))])];
    return Promise.all(keys.map((key) => db.user.findUnique({ where: { nameKey: key } })));
  }
  const [newest, next] = await findClaimants(db, login, 2);
  return [await findOwner(db, login), newest, next];
}

/** `login` is a name or an address. */
export async function signInWithPassword(
  site: Site,
  network: string,
  input: { login: string; password: string; destination?: string },
): Promise<SignInResult> {
  const login = asAddress(input.login) ?? nameKey(input.login);
  const candidates = await findCandidates(site.db, login, input.login);
  const user = await checkPassword(site, { network, login, password: input.password }, candidates);
  if (!user) throw noMatch();
  return transact(site, async (tx) => {
    if (!(await holdPassword(tx, user))) throw noMatch();
    return issueTicket(tx, site.now(), user.id, safeDestination(input.destination));
  });
}
