import type { Link, User } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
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
