import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { requireAccountLink } from "./account-link";
import type { Caller } from "./authenticate";
import { checkPassword, holdPassword, notCurrent } from "./check-password";
import { spendLink } from "./links";
import { hashNewPassword } from "./passwords";
import { endAllSessions, issueTicket, type SignInResult } from "./sessions";
import { revokeLastingAccess, takeOver } from "./take-over";
import { markVerified, personalWords } from "./users";

/** The link proves the address too, and every older sign-in ends. `revokeTokens` takes providers and channels too. */
export async function resetPassword(
  site: Site,
  input: { token: string; password: string; revokeTokens?: boolean },
): Promise<SignInResult> {
  const { link, user, email } = await requireAccountLink(site, "reset", input.token);
  const passwordHash = await hashNewPassword(input.password, personalWords(user));
  return transact(site, async (tx) => {
    await spendLink(tx, link);
    if (!user.email) await takeOver(site, tx, user.id);
    else if (input.revokeTokens) await revokeLastingAccess(site, tx, user.id);
    await markVerified(site, tx, user.id, email);
    await tx.user.update({ where: { id: user.id }, data: { passwordHash } });
    await endAllSessions(site, tx, user.id);
    return issueTicket(tx, site.now(), user.id, link.destination);
  });
}

/** Every other sign-in ends. */
export async function changePassword(
  site: Site,
  network: string,
  caller: Caller,
  input: { current: string; password: string },
): Promise<void> {
  const user = await site.db.user.findUniqueOrThrow({ where: { id: caller.id } });
  if (!(await checkPassword(site, { network, login: user.nameKey, password: input.current }, [user]))) {
    throw notCurrent();
  }
  const passwordHash = await hashNewPassword(input.password, personalWords(user));
  await transact(site, async (tx) => {
    if (!(await holdPassword(tx, user))) throw notCurrent();
    await tx.user.update({ where: { id: user.id }, data: { passwordHash } });
    await endAllSessions(site, tx, user.id, caller.sessionId);
  });
}
