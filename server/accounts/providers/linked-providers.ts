import { z } from "zod";
import { message } from "@/messages/message";
import type { Account, User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { PROVIDER_IDS, type ProviderId, type ProviderSettings } from "@/server/platform/provider-settings";
import type { Site } from "@/server/platform/site";
import type { Caller } from "../authenticate";
import { requireRecentSignIn } from "../recent-sign-in";
import { identityAdapter } from "./adapter";
import { identityPrefix } from "./identity-prefix";

export const providerId = z.enum(PROVIDER_IDS);
export const offeredProvider = z.object({ id: providerId, name: z.string() });
export type OfferedProvider = z.infer<typeof offeredProvider>;
export const linkedProvider = offeredProvider.extend({ isLinked: z.boolean(), isLastWayIn: z.boolean() });
export type LinkedProvider = z.infer<typeof linkedProvider>;

const isAt = (provider: ProviderSettings, account: Account): boolean =>
  account.provider === provider.id && account.providerAccountId.startsWith(identityPrefix(provider));

/** An unconfirmed address is no way in, since it may be mistyped. Nor is a provider that the site no longer offers. */
function describeProviders({ config }: Site, user: User & { accounts: Account[] }): LinkedProvider[] {
  const linked = config.providers.filter((provider) => user.accounts.some((account) => isAt(provider, account)));
  const hasOneWayIn = linked.length === 1 && !user.passwordHash && !user.email;
  return config.providers.map((provider) => {
    const isLinked = linked.includes(provider);
    return { id: provider.id, name: provider.name, isLinked, isLastWayIn: isLinked && hasOneWayIn };
  });
}

export async function listLinkedProviders(site: Site, caller: Caller): Promise<LinkedProvider[]> {
  const user = await site.db.user.findUniqueOrThrow({ where: { id: caller.id }, include: { accounts: true } });
  return describeProviders(site, user);
}

export async function unlinkProvider(site: Site, network: string, caller: Caller, id: ProviderId): Promise<void> {
  await requireRecentSignIn(site, network, caller);
  await transact(site, async (tx) => {
    // Writing takes the row's lock, so that two requests cannot each remove what the other counts on.
    const user = await tx.user.update({ where: { id: caller.id }, data: { isGuest: false } });
    const accounts = await tx.account.findMany({ where: { userId: user.id } });
    const last = describeProviders(site, { ...user, accounts }).find((one) => one.id === id && one.isLastWayIn);
    if (last) throw new Refusal("CONFLICT", message("sign-in:provider.lastWayIn", { name: last.name }));
    for (const { provider, providerAccountId } of accounts) {
      if (provider === id) await identityAdapter(tx).unlinkAccount({ provider, providerAccountId });
    }
  });
}
