import { randomInt } from "node:crypto";
import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { accountMailJob } from "../account-mail";
import { LONGEST_NAME, parseName } from "../identity";
import { requireDistinctName } from "../look-alikes";
import { createUser, markVerified } from "../users";
import type { ProviderProfile } from "./read-profile";

const FALLBACK_NAME = "Player";
const DIGITS = 4;

const withNumber = (name: string): string =>
  `${[...name].slice(0, LONGEST_NAME - DIGITS - 1).join("")} ${randomInt(10 ** (DIGITS - 1), 10 ** DIGITS)}`;

/** The first of the names that is allowed and free, or else one of them with a number. */
async function chooseName(tx: Db, names: readonly string[]): Promise<string> {
  for (const candidate of [...names, ...names.map(withNumber), withNumber(FALLBACK_NAME)]) {
    try {
      const name = parseName(candidate);
      await requireDistinctName(tx, "", name);
      return name;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return `${FALLBACK_NAME} ${newId()}`;
}

/** An address that the provider has not verified is treated as at any sign-up: it claims nothing until it is confirmed. */
export async function createProviderUser(site: Site, tx: Db, profile: ProviderProfile, locale?: string): Promise<User> {
  const { email, isEmailVerified, names } = profile;
  const now = site.now();
  const user = await createUser(tx, {
    name: await chooseName(tx, names),
    unverifiedEmail: email,
    locale,
    createdAt: now,
  });
  if (!email) return user;
  if (isEmailVerified) await markVerified(site, tx, user.id, email);
  else await enqueue(site, tx, [accountMailJob({ type: "verify", userId: user.id, email, destination: "/" }, now)]);
  return user;
}
