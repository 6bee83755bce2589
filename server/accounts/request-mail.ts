import { message } from "@/messages/message";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import { type Charge, withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { accountMailJob } from "./account-mail";
import type { Caller } from "./authenticate";
import { safeDestination } from "./destination";
import { signalAccountChange } from "./events";
import { parseAddress } from "./identity";
import { issueLink } from "./links";
import { keepOptOut } from "./opt-out";
import { requireRecentSignIn } from "./recent-sign-in";

export const mailCharges = (network: string, email: string): Charge[] => [
  ["accountMailByNetwork", network],
  ["accountMailByAddress", email],
];

/** Looks nothing up: only the email itself depends on whether the address has an account. */
export async function requestLink(
  site: Site,
  network: string,
  caller: Caller | null,
  type: "signIn" | "reset",
  input: { email: string; destination?: string; locale?: string },
): Promise<void> {
  const email = parseAddress(input.email);
  const job = accountMailJob(
    { type, email, destination: safeDestination(input.destination), locale: input.locale },
    site.now(),
  );
  await withinLimits(site.limits, mailCharges(network, email), () =>
    transact(site, async (tx) => {
      if (type === "signIn" && caller?.isGuest)
        await issueLink(tx, site.now(), "guestClaim", { userId: caller.id, email });
      await enqueue(site, tx, [job]);
    }),
  );
}

/** Sends the account's address a code, with which the caller can prove who they are. */
export async function requestProofCode(site: Site, network: string, caller: Caller): Promise<void> {
  const email = caller.email ?? caller.unverifiedEmail;
  if (!email) throw new Refusal("BAD_REQUEST", message("sign-in:proof.noAddress"));
  const job = accountMailJob({ type: "proof", userId: caller.id, email }, site.now());
  await withinLimits(site.limits, mailCharges(network, email), () => transact(site, (tx) => enqueue(site, tx, [job])));
}

/** `email` corrects an unconfirmed address, or asks to change a confirmed one, which stays until the link is used. */
export async function requestVerification(
  site: Site,
  network: string,
  caller: Caller,
  input: { email?: string; password?: string; destination?: string },
): Promise<void> {
  const email = parseAddress(input.email ?? caller.unverifiedEmail ?? caller.email ?? "");
  if (email === caller.email) throw new Refusal("CONFLICT", message("account:address.confirmedAlready"));
  const isOnlySentAgain = !caller.email && email === caller.unverifiedEmail;
  if (!isOnlySentAgain) await requireRecentSignIn(site, network, caller, input.password);
  await withinLimits(site.limits, [["verificationsByUser", caller.id], ...mailCharges(network, email)], () =>
    transact(site, async (tx) => {
      await keepOptOut(tx, caller);
      await tx.user.updateMany({ where: { id: caller.id, email: caller.email }, data: { unverifiedEmail: email } });
      signalAccountChange(site, tx);
      await tx.link.deleteMany({ where: { userId: caller.id, email: { not: email } } });
      await enqueue(site, tx, [
        accountMailJob(
          { type: "verify", userId: caller.id, email, destination: safeDestination(input.destination) },
          site.now(),
        ),
      ]);
    }),
  );
}

/** The confirmed address stays, and the link that was sent to the new one stops working. */
export function cancelAddressChange(site: Site, caller: Caller): Promise<void> {
  return transact(site, async (tx) => {
    const { count } = await tx.user.updateMany({
      where: { id: caller.id, email: { not: null } },
      data: { unverifiedEmail: null },
    });
    if (count > 0) await tx.link.deleteMany({ where: { userId: caller.id, purpose: "verify" } });
    signalAccountChange(site, tx);
  });
}
