import { z } from "zod";
import type { ProviderId } from "@/server/platform/provider-settings";
import { asAddress } from "../identity";

/** What a provider says of a person. */
export interface ProviderProfile {
  readonly email: string | null;
  readonly isEmailVerified: boolean;
  /** Names to try for a new account, the best first. A full name comes last, since other players see it. */
  readonly names: readonly string[];
}

const optionalText = z.string().max(400).optional().catch(undefined);
/** Amazon Cognito sends the word in quotes. */
const isTrue = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === "true");

const profileOf = (email: string | undefined, isVerified: boolean, names: (string | undefined)[]): ProviderProfile => {
  const address = asAddress(email ?? "");
  return {
    email: address,
    isEmailVerified: isVerified && address !== null,
    names: names.filter((name) => name !== undefined),
  };
};

const openId = z
  .object({
    email: optionalText,
    email_verified: isTrue,
    preferred_username: optionalText,
    nickname: optionalText,
    given_name: optionalText,
    name: optionalText,
  })
  .transform((claims) =>
    profileOf(claims.email, claims.email_verified, [
      claims.preferred_username,
      claims.nickname,
      claims.given_name,
      claims.name,
    ]),
  );

const discord = z
  .object({ email: optionalText, verified: isTrue, global_name: optionalText, username: optionalText })
  .transform((user) => profileOf(user.email, user.verified, [user.global_name, user.username]));

/** The address on a GitHub profile says nothing of verification, so only the list from /user/emails counts. */
const gitHub = z
  .object({
    login: optionalText,
    emails: z.array(z.object({ email: optionalText, primary: isTrue, verified: isTrue })).catch([]),
  })
  .transform(({ login, emails }) => {
    const primary = emails.find((entry) => entry.primary);
    return profileOf(primary?.email, primary?.verified ?? false, [login]);
  });

const READERS = { oidc: openId, google: openId, discord, github: gitHub } as const;

export const readProfile = (provider: ProviderId, raw: unknown): ProviderProfile => READERS[provider].parse(raw);
