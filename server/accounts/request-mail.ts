import { Refusal } from "../errors";
import { enqueue } from "../jobs/queue";
import { type Charge, withinLimits } from "../limits";
import { mailJob } from "../mail/kinds";
import type { Site } from "../site";
import type { Caller } from "./authenticate";
import { safeDestination } from "./destination";
import { parseAddress } from "./identity";

export const mailCharges = (network: string, email: string): Charge[] => [
  ["accountMailByNetwork", network],
  ["accountMailByAddress", email],
];

/** Looks nothing up: only the email itself depends on whether the address has an account. */
export async function requestLink(
  site: Site,
  network: string,
  type: "signIn" | "reset",
  input: { email: string; destination?: string },
): Promise<void> {
  const email = parseAddress(input.email);
  const job = mailJob({ type, email, destination: safeDestination(input.destination) }, site.now());
  await withinLimits(site.limits, mailCharges(network, email), () => enqueue(site.db, [job]));
  site.signals.emit("jobsQueued");
}

/** `corrected` replaces a mistyped address. */
export async function requestVerification(
  site: Site,
  network: string,
  caller: Caller,
  corrected?: string,
): Promise<void> {
  if (caller.isGuest) throw new Refusal("FORBIDDEN", "Sign up to give an address. Your matches come with you.");
  if (caller.email) throw new Refusal("CONFLICT", "Your address is confirmed already.");
  const email = parseAddress(corrected ?? caller.unverifiedEmail ?? "");
  await withinLimits(site.limits, [["verificationsByUser", caller.id], ...mailCharges(network, email)], () =>
    site.db.$transaction(async (tx) => {
      await tx.user.updateMany({ where: { id: caller.id, email: null }, data: { unverifiedEmail: email } });
      await tx.link.deleteMany({ where: { userId: caller.id, email: { not: email } } });
      await enqueue(tx, [mailJob({ type: "verify", userId: caller.id, email, destination: "/" }, site.now())]);
    }),
  );
  site.signals.emit("jobsQueued");
}
