import { message } from "@/messages/message";
import { displayAddress } from "@/server/accounts/identity";
import { findOwner } from "@/server/accounts/users";
import type { StoredInvitation, StoredMatch } from "@/server/matches/store/stored-match";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { matchPath, type News } from "./news";

export async function invitationNews(db: Db, match: StoredMatch, invitation: StoredInvitation): Promise<News | null> {
  const { id, email, userId, declined } = invitation;
  const to = email ? { email, inviterId: match.hostId } : userId && { userId };
  if (declined || !to) return null;
  // Left out in silence: a refusal would tell the host whose address this is.
  const inviteeId = email ? (await findOwner(db, email))?.id : userId;
  if (inviteeId && match.hostId && (await findBlocked(db, match.hostId)).includes(inviteeId)) return null;
  const params = { host: match.hostId ? match.hostName : message("people:formerPlayer"), game: match.game.title };
  return {
    to,
    matchId: match.id,
    kind: "invitation",
    title: message("notices:invitation.title", params),
    paragraphs: [
      [message("notices:invitation.body", { ...params, count: match.seatCount })],
      [email ? message("notices:invitation.howWithAccount") : message("notices:invitation.how")],
    ],
    action: { label: message("notices:action.invitation"), path: matchPath(match.id) },
    invitationId: email ? id : undefined,
  };
}

export function declinedNews(match: StoredMatch, { name, email }: StoredInvitation): News | null {
  if (!match.hostId) return null;
  return {
    to: { userId: match.hostId },
    matchId: match.id,
    kind: "invitation",
    title: message("notices:declined.title", { name: name ?? displayAddress(email ?? ""), game: match.game.title }),
    paragraphs: [[message("notices:declined.body")]],
    action: { label: message("notices:action.open"), path: matchPath(match.id) },
  };
}
