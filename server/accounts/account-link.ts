import { z } from "zod";
import type { Link, User } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { displayAddress } from "./identity";
import { deadLink, requireLink } from "./links";

/** Reads a link that was sent about one account. It holds only while the account still has that address. */
export async function requireAccountLink(
  site: Site,
  purpose: "verify" | "reset",
  token: string,
): Promise<{ link: Link; user: User; email: string }> {
  const link = await requireLink(site.db, site.now(), purpose, token);
  const user = link.userId ? await site.db.user.findUnique({ where: { id: link.userId } }) : null;
  const address = purpose === "verify" ? user?.unverifiedEmail : (user?.email ?? user?.unverifiedEmail);
  if (!user || !link.email || link.email !== address) throw deadLink();
  return { link, user, email: link.email };
}

export const linkOwner = z.object({
  name: z.string(),
  email: z.string(),
  isYou: z.boolean(),
  hasPassword: z.boolean(),
  /** How many API tokens would outlive a new password. An unconfirmed account's do not. */
  lastingTokens: z.int(),
  /** The same for webhooks, and push subscriptions that belong to no sign-in. */
  lastingChannels: z.int(),
  /** The same for linked sign-in providers. */
  lastingProviders: z.int(),
});
export type LinkOwner = z.infer<typeof linkOwner>;

export async function describeLinkOwner(
  site: Site,
  caller: Caller | null,
  { purpose, token }: { purpose: "verify" | "reset"; token: string },
): Promise<LinkOwner> {
  const { user, email } = await requireAccountLink(site, purpose, token);
  const mayLast = purpose === "reset" && user.email !== null;
  return {
    name: user.name,
    email: displayAddress(email),
    isYou: user.id === caller?.id,
    hasPassword: user.passwordHash !== null,
    lastingTokens: mayLast ? await site.db.apiToken.count({ where: { userId: user.id } }) : 0,
    lastingChannels: mayLast ? await site.db.endpoint.count({ where: { userId: user.id, sessionId: null } }) : 0,
    lastingProviders: mayLast ? await site.db.account.count({ where: { userId: user.id } }) : 0,
  };
}
