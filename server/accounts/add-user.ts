import { message } from "@/messages/message";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { issueApiToken } from "./api-tokens";
import { displayAddress, parseAddress, parseName } from "./identity";
import { createUser, findOwner, markVerified } from "./users";

interface NewAccount {
  readonly name: string;
  readonly email: string;
  readonly admin?: boolean;
}

/** For an operator or an admin, who vouches for the address and may know whether it has an account. */
export async function createConfirmedUser(
  site: Site,
  tx: Db,
  input: NewAccount,
): Promise<Pick<User, "id" | "name"> & { email: string }> {
  const name = parseName(input.name);
  const email = parseAddress(input.email);
  if (await findOwner(tx, email)) {
    throw new Refusal("CONFLICT", message("account:address.hasAccount", { email: displayAddress(email) }));
  }
  const { id } = await createUser(tx, { name, isAdmin: input.admin ?? false, createdAt: site.now() });
  // The address is written separately, so that losing a race for it is not reported as a name that is taken.
  await markVerified(site, tx, id, email);
  return { id, name, email };
}

/** What `afterimage user add` does. */
export function addUser(site: Site, input: NewAccount): Promise<{ id: string; token: string }> {
  return transact(site, async (tx) => {
    const { id, name } = await createConfirmedUser(site, tx, input);
    if (input.admin) await audit(site, tx, null, message("audit:addedAdmin", { name }));
    const { token } = await issueApiToken(tx, id, "", site.now());
    return { id, token };
  });
}
