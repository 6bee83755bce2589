import { transact } from "@/server/platform/db/transaction";
import { enqueue } from "@/server/platform/jobs/queue";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { accountMailJob } from "./account-mail";
import { safeDestination } from "./destination";
import { parseAddress, parseName } from "./identity";
import { hashNewPassword } from "./passwords";
import { requireOpenRegistration } from "./registration";
import { mailCharges } from "./request-mail";
import { issueTicket, type SignInResult } from "./sessions";
import { createUser } from "./users";

interface SignUp {
  readonly name: string;
  readonly email: string;
  readonly password: string;
  readonly destination?: string;
  readonly locale?: string;
}

/** Goes the same way whether or not the address has an account: the new one claims nothing until it is verified. */
export async function signUp(site: Site, network: string, input: SignUp): Promise<SignInResult> {
  await requireOpenRegistration(site.db);
  const name = parseName(input.name);
  const email = parseAddress(input.email);
  const destination = safeDestination(input.destination);
  // This charge is never refunded, because hashing costs the same whether or not an account is made.
  await site.limits.spend("signInByNetwork", network);
  const passwordHash = await hashNewPassword(input.password, [name, email]);
  const now = site.now();
  const result = await withinLimits(site.limits, [["signUpByNetwork", network], ...mailCharges(network, email)], () =>
    transact(site, async (tx) => {
      const user = await createUser(tx, {
        name,
        unverifiedEmail: email,
        passwordHash,
        locale: input.locale,
        createdAt: now,
      });
      await enqueue(site, tx, [accountMailJob({ type: "verify", userId: user.id, email, destination }, now)]);
      return issueTicket(tx, now, user.id, destination);
    }),
  );
  return result;
}
