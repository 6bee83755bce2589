import { message } from "@/messages/message";
import { audit } from "@/server/platform/audit";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { issueApiToken } from "./api-tokens";
import { parseAddress, parseName } from "./identity";
import { createUser, findOwner, markVerified } from "./users";

/** For the operator, who vouches for the address and may know whether it has an account. */
export function addUser(
  site: Site,
  input: { name: string; email: string; admin?: boolean },
): Promise<{ id: string; token: string }> {
  const name = parseName(input.name);
  const email = parseAddress(input.email);
  const createdAt = site.now();
  return transact(site, async (tx) => {
    if (await findOwner(tx, email)) throw new Refusal("CONFLICT", `The address ${email} has an account already.`);
    const { id } = await createUser(tx, { name, isAdmin: input.admin ?? false, createdAt });
    // Apart from the name, so that losing a race for the address is not reported as a name that is taken.
    await markVerified(tx, id, email);
    if (input.admin) await audit(site, tx, null, message("audit:addedAdmin", { name }));
    return { id, token: await issueApiToken(tx, id, "From the command line", createdAt) };
  });
}
