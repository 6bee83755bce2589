import { randomInt } from "node:crypto";
import { z } from "zod";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { after, MINUTE } from "@/server/platform/time";
import { hashToken, newToken } from "@/server/platform/tokens";
import type { Caller } from "./authenticate";
import { describeDevice, readDevice } from "./devices";
import { issueTicket, type SignInResult } from "./sessions";
import { hashCode, newCode } from "./short-codes";

// Carrying a sign-in to another device. The first device shows a code, the second asks with it, the first approves,
// and the second collects a ticket. So a code that is overseen or guessed lets nobody in.

const TRANSFER_LIFETIME: number = 5 * MINUTE;

export const transferStatus = z.discriminatedUnion("state", [
  z.object({ state: z.enum(["ended", "waiting", "approved"]) }),
  z.object({ state: z.literal("asked"), device: z.string(), checkNumber: z.int() }),
]);
export type TransferStatus = z.infer<typeof transferStatus>;

export const transferRequest = z.object({ secret: z.string(), checkNumber: z.int(), name: z.string() });
export type TransferRequest = z.infer<typeof transferRequest>;

export const transferAnswer = z.object({ state: z.enum(["ended", "waiting", "approved"]) });

const ended = (): Refusal => new Refusal("NOT_FOUND", message("sign-in:transfer.ended"));

/** An API token has none, so a token that has leaked cannot turn itself into a sign-in. */
function sessionOf({ sessionId }: Caller): string {
  if (!sessionId) throw new Refusal("FORBIDDEN", message("sign-in:transfer.notByToken"));
  return sessionId;
}

/** It replaces the code that this browser showed before. */
export async function startTransfer(site: Site, caller: Caller): Promise<{ code: string; expiresAt: string }> {
  const sessionId = sessionOf(caller);
  const code = newCode();
  const expiresAt = after(site.now(), TRANSFER_LIFETIME);
  const unasked = { requestHash: null, device: null, checkNumber: null, isApproved: false };
  const data = { ...unasked, codeHash: hashCode(site, code), expiresAt };
  await withinLimits(site.limits, [["transfersByUser", caller.id]], () =>
    site.db.signInTransfer.upsert({ where: { sessionId }, create: { ...data, sessionId }, update: data }),
  );
  return { code, expiresAt: expiresAt.toISOString() };
}

export async function describeTransfer({ db, now }: Site, t: Translator, caller: Caller): Promise<TransferStatus> {
  const transfer = await db.signInTransfer.findFirst({
    where: { sessionId: sessionOf(caller), expiresAt: { gt: now() } },
  });
  if (!transfer) return { state: "ended" };
  const { isApproved, device, checkNumber } = transfer;
  if (isApproved) return { state: "approved" };
  if (checkNumber === null) return { state: "waiting" };
  return { state: "asked", device: t(describeDevice(device ?? "")), checkNumber };
}

/** `checkNumber` names the request that the person saw. The other device then has the full time to collect it. */
export async function approveTransfer({ db, now }: Site, caller: Caller, checkNumber: number): Promise<void> {
  const { count } = await db.signInTransfer.updateMany({
    where: { sessionId: sessionOf(caller), checkNumber, expiresAt: { gt: now() } },
    data: { isApproved: true, expiresAt: after(now(), TRANSFER_LIFETIME) },
  });
  if (count === 0) throw ended();
}

export async function cancelTransfer({ db }: Site, caller: Caller): Promise<void> {
  await db.signInTransfer.deleteMany({ where: { sessionId: sessionOf(caller) } });
}

/** Only the first device to give a code may ask with it. */
export async function requestTransfer(
  site: Site,
  network: string,
  input: { code: string; userAgent?: string },
): Promise<TransferRequest> {
  const codeHash = hashCode(site, input.code);
  await site.limits.spend("transferGuessesByNetwork", network);
  const secret = newToken();
  const checkNumber = randomInt(10, 100);
  const [transfer] = await site.db.signInTransfer.updateManyAndReturn({
    where: { codeHash, requestHash: null, expiresAt: { gt: site.now() } },
    data: { requestHash: hashToken(secret), checkNumber, device: readDevice(input.userAgent ?? "") },
  });
  const user =
    transfer && (await site.db.user.findFirst({ where: { sessions: { some: { id: transfer.sessionId } } } }));
  if (!user) throw new Refusal("NOT_FOUND", message("sign-in:transfer.wrongCode"));
  await site.limits.refund("transferGuessesByNetwork", network);
  return { secret, checkNumber, name: user.name };
}

export async function readTransferAnswer({ db, now }: Site, secret: string): Promise<z.infer<typeof transferAnswer>> {
  const transfer = await db.signInTransfer.findFirst({
    where: { requestHash: hashToken(secret), expiresAt: { gt: now() } },
  });
  if (!transfer) return { state: "ended" };
  return { state: transfer.isApproved ? "approved" : "waiting" };
}

export function finishTransfer(site: Site, secret: string): Promise<SignInResult> {
  const now = site.now();
  const where = { requestHash: hashToken(secret), expiresAt: { gt: now } };
  return transact(site, async (tx) => {
    const transfer = await tx.signInTransfer.findFirst({ where, include: { session: true } });
    if (!transfer) throw ended();
    if (!transfer.isApproved) throw new Refusal("FORBIDDEN", message("sign-in:transfer.notApproved"));
    if ((await tx.signInTransfer.deleteMany({ where })).count === 0) throw ended();
    return issueTicket(tx, now, transfer.session.userId, "/", "carriedTicket");
  });
}
