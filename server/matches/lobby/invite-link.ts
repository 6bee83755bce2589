import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { hashToken } from "@/server/platform/tokens";
import type { StoredInvitation } from "../store/stored-match";

/** Where a code leads. An unused personal link names its invitation too; the match's shared code does not. */
const inviteLink = z.object({ matchId: z.string(), invitationId: z.string().nullable() });
export type InviteLink = z.infer<typeof inviteLink>;

const MATCH_PATH = "/m/";

export const deadInvitation = (): Refusal => new Refusal("NOT_FOUND", message("lobby:refusal.deadInvitation"));

/** People paste the whole link, too, with whatever a chat app has added to it. */
function readCode(typed: string): string {
  const text = typed.trim().toLowerCase();
  return /\/join\/([a-z\d]+)/.exec(text)?.[1] ?? text;
}

export async function findInviteLink(site: Site, caller: Caller | null, typed: string): Promise<InviteLink> {
  const code = readCode(typed);
  // One statement, so that a link that is being used at this moment is seen either before or after.
  const query = Prisma.sql`
    SELECT id AS "matchId", NULL AS "invitationId" FROM "Match" WHERE "inviteCode" = ${code}
    UNION ALL
    SELECT coalesce(i."matchId", replace(l.destination, ${MATCH_PATH}, '')), i.id
    FROM "Link" l LEFT JOIN "Invitation" i ON i.id = l."invitationId"
    WHERE l."tokenHash" = ${hashToken(code)} AND l.purpose = 'invitation'
      AND l."expiresAt" > ${site.now().toISOString()}::timestamptz
      AND (i.id IS NOT NULL OR l."userId" = ${caller?.id ?? null})`;
  const [link] = await queryRows(site.db, inviteLink, query);
  if (!link) throw deadInvitation();
  return link;
}

/**
 * People go back to the invitation's email to find their match, so its link keeps working for the one who used it. A
 * guest's also keeps the address, at which they may ask for emails.
 */
export async function keepLinksFor(
  tx: Db,
  caller: Caller,
  matchId: string,
  invitations: readonly StoredInvitation[],
): Promise<void> {
  const kept = { invitationId: null, userId: caller.id, destination: MATCH_PATH + matchId };
  for (const { id, email } of invitations) {
    await tx.link.updateMany({ where: { invitationId: id }, data: { ...kept, email: caller.isGuest ? email : null } });
  }
}
