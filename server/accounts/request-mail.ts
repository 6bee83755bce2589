import { Refusal } from "../errors";
import { enqueue } from "../jobs/queue";
import { mailJob } from "../mail/kinds";
import type { Site } from "../site";
import type { Caller } from "./authenticate";
import { safeDestination } from "./destination";
import { parseAddress } from "./identity";

export async function spendMailAllowance({ limits }: Site, network: string, email: string): Promise<void> {
  await limits.spend("accountMailByNetwork", network);
  await limits.spend("accountMailByAddress", email);
}

/** Looks nothing up: only the email itself depends on whether the address has an account. */
export async function requestLink(
  site: Site,
  network: string,
  type: "signIn" | "reset",
  input: { email: string; destination?: string },
): Promise<void> {
  const email = parseAddress(input.email);
  await spendMailAllowance(site, network, email);
  await enqueue(site.db, [mailJob({ type, email, destination: safeDestination(input.destination) }, site.now())]);
  site.signals.emit("jobsQueued");
}

/** `corrected` replaces a mistyped address. */
export async function requestVerification(
  site: Site,
  network: string,
  caller: Caller,
  corrected?: string,
): Promise<void> {
  if (caller.email) throw new Refusal("CONFLICT", "Your address is confirmed already.");
  const email = parseAddress(corrected ?? caller.unverifiedEmail ?? "");
  await site.limits.spend("verificationsByUser", caller.id);
  await spendMailAllowance(site, network, email);
  await site.db.$transaction(async (tx) => {
    await tx.user.updateMany({ where: { id: caller.id, email: null }, data: { unverifiedEmail: email } });
    await tx.link.deleteMany({ where: { userId: caller.id, email: { not: email } } });
    await enqueue(tx, [mailJob({ type: "verify", userId: caller.id, email, destination: "/" }, site.now())]);
  });
  site.signals.emit("jobsQueued");
}
