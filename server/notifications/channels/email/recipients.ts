import { hasOptedOut, unsubscribeUrl } from "@/server/accounts/opt-out";
import { findMailAddress } from "@/server/accounts/users";
import type { Site } from "@/server/platform/site";
import type { Letter } from "./letter";

type Recipient = Pick<Letter, "to" | "unsubscribeUrl" | "rationed">;

export async function addressTo(site: Site, email: string | null): Promise<Recipient | null> {
  if (!email || (await hasOptedOut(site.db, email))) return null;
  return { to: email, unsubscribeUrl: unsubscribeUrl(site, email) };
}

export async function addressToUser(site: Site, userId: string | null): Promise<Recipient | null> {
  const user = userId ? await site.db.user.findUnique({ where: { id: userId } }) : null;
  const recipient = user && !user.suspendedAt && (await addressTo(site, await findMailAddress(site.db, user)));
  return recipient ? { ...recipient, rationed: !user.email } : null;
}

export const matchUrl = (site: Site, match: { id: string }): string => `${site.url}/m/${match.id}`;
