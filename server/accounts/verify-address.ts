import { message } from "@/messages/message";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { requireAccountLink } from "./account-link";
import { accountMailJob } from "./account-mail";
import type { Caller } from "./authenticate";
import { checkPassword } from "./check-password";
import { localeOf } from "./language";
import { spendLink } from "./links";
import { issueTicket, type SignInResult } from "./sessions";
import { markVerified } from "./users";

/**
 * Needs both the link and the account. With the link alone, a stranger could sign up under your address, wait for you
 * to press the button, and then receive your invitations.
 */
export async function verifyAddress(
  site: Site,
  network: string,
  caller: Caller | null,
  { token, password }: { token: string; password?: string },
): Promise<SignInResult> {
  const { link, user, email } = await requireAccountLink(site, "verify", token);
  if (caller?.id !== user.id) {
    if (!user.passwordHash)
      throw new Refusal("UNAUTHORIZED", message("account:verify.needsSignIn", { name: user.name }));
    const proved = password && (await checkPassword(site, { network, login: user.nameKey, password }, [user]));
    if (!proved) throw new Refusal("UNAUTHORIZED", message("account:verify.needsPassword", { name: user.name }));
  }
  return transact(site, async (tx) => {
    await spendLink(tx, link);
    await markVerified(site, tx, user.id, email);
    await tx.link.deleteMany({ where: { userId: user.id, purpose: "verify" } });
    if (user.email)
      await enqueue(site, tx, [
        accountMailJob(
          { type: "addressChanged", email: user.email, name: user.name, locale: localeOf(user) },
          site.now(),
        ),
      ]);
    return issueTicket(tx, site.now(), user.id, link.destination);
  });
}
