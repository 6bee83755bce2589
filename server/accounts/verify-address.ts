import { Refusal } from "../errors";
import { enqueue } from "../jobs/queue";
import { mailJob } from "../mail/kinds";
import type { Site } from "../site";
import { requireAccountLink } from "./account-link";
import type { Caller } from "./authenticate";
import { checkPassword } from "./check-password";
import { spendLink } from "./links";
import { type Admission, admit } from "./sessions";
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
): Promise<Admission> {
  const { link, user, email } = await requireAccountLink(site, "verify", token);
  if (caller?.id !== user.id) {
    const proved = password && (await checkPassword(site, { network, login: user.nameKey, password }, [user]));
    if (!proved) throw new Refusal("UNAUTHORIZED", `Give the password that you chose for ${user.name}.`);
  }
  return site.db.$transaction(async (tx) => {
    await spendLink(tx, link);
    await markVerified(tx, user.id, email);
    await tx.link.deleteMany({ where: { userId: user.id, purpose: "verify" } });
    if (user.email)
      await enqueue(tx, [mailJob({ type: "addressChanged", email: user.email, name: user.name }, site.now())]);
    return admit(tx, site.now(), user.id, link.destination);
  });
}
