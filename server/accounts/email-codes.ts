import { z } from "zod";
import { message } from "@/messages/message";
import type { Link, Prisma } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { hashToken, newToken } from "@/server/platform/tokens";
import { parseAddress } from "./identity";
import { hashCode, newCode } from "./short-codes";

/** After this many wrong guesses a code is dead, though its link still works. */
const MOST_GUESSES = 5;

const typedPurpose = z.enum(["signIn", "reset", "verify"]);
export const redeemedCode = z.object({ purpose: typedPurpose, token: z.string() });
export type RedeemedCode = z.infer<typeof redeemedCode>;

const wrongCode = (): Refusal => new Refusal("BAD_REQUEST", message("sign-in:code.wrong", { guesses: MOST_GUESSES }));

/** Gives a link a code that can be typed in its place. */
export async function addCode(site: Site, token: string): Promise<string> {
  const code = newCode();
  await site.db.link.updateMany({ where: { tokenHash: hashToken(token) }, data: { codeHash: hashCode(site, code) } });
  return code;
}

interface Guess {
  readonly network: string;
  /** An address or a user's id. Guesses are counted by it, so asking for another email brings no new ones. */
  readonly target: string;
  readonly code: string;
}

/** The one place where an emailed code is tried. Returns the link among `candidates` that has it. */
export async function checkCode(site: Site, guess: Guess, candidates: Prisma.LinkWhereInput): Promise<Link> {
  const codeHash = hashCode(site, guess.code);
  const counters = [
    ["signInByNetwork", guess.network],
    ["codeGuessesByAddress", guess.target],
  ] as const;
  // Counted first and given back on success, so that parallel guesses cannot outrun the count.
  for (const [name, key] of counters) await site.limits.spend(name, key);
  const tried = await site.db.link.updateManyAndReturn({
    where: { ...candidates, codeHash: { not: null }, codeGuesses: { lt: MOST_GUESSES }, expiresAt: { gt: site.now() } },
    data: { codeGuesses: { increment: 1 } },
  });
  const link = tried.find((candidate) => candidate.codeHash === codeHash);
  if (!link) throw wrongCode();
  for (const [name, key] of counters) await site.limits.refund(name, key);
  return link;
}

/** Moves the link to a new token, for the browser that typed its code. The emailed link and the code then stop working. */
export async function redeemCode(
  site: Site,
  network: string,
  input: { email: string; code: string },
): Promise<RedeemedCode> {
  const email = parseAddress(input.email);
  const guess = { network, target: email, code: input.code };
  const link = await checkCode(site, guess, { email, purpose: { in: typedPurpose.options } });
  const token = newToken();
  const { count } = await site.db.link.updateMany({
    where: { tokenHash: link.tokenHash },
    data: { tokenHash: hashToken(token), codeHash: null },
  });
  if (count === 0) throw wrongCode();
  return { purpose: typedPurpose.parse(link.purpose), token };
}
