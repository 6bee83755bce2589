import { english } from "@/messages/languages";
import { issueLink, LINK_LIFETIMES } from "@/server/accounts/links";
import { findOwner } from "@/server/accounts/users";
import { findMatch, type StoredMatch } from "@/server/matches/store/stored-match";
import { findBlocked } from "@/server/people/blocks";
import type { Invitation } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
import type { MailOf } from "./kinds";
import type { Letter } from "./letter";
import { addressTo, addressToUser, matchUrl } from "./recipients";

async function findOpenInvitation(site: Site, id: string): Promise<[Invitation, StoredMatch] | []> {
  const invitation = await site.db.invitation.findUnique({ where: { id } });
  const match = invitation && (await findMatch(site.db, invitation.matchId));
  return match?.status === "open" && invitation ? [invitation, match] : [];
}

export async function writeInvitation(site: Site, { invitationId }: MailOf<"invitation">): Promise<Letter | null> {
  const [invitation, match] = await findOpenInvitation(site, invitationId);
  if (!invitation || !match || invitation.declined) return null;
  const { email, userId } = invitation;
  const recipient = email ? await addressTo(site, email) : await addressToUser(site, userId);
  if (!recipient) return null;
  // Left out in silence: a refusal would tell the host whose address this is.
  const reader = email ? (await findOwner(site.db, email))?.id : userId;
  if (reader && match.hostId && (await findBlocked(site.db, match.hostId)).includes(reader)) return null;
  const token = email && (await issueLink(site.db, site.now(), "invitation", { invitationId }));
  const lifetime = english(describeDuration(LINK_LIFETIMES.invitation));
  return {
    ...recipient,
    kind: "invitation",
    subject: `${match.hostName} invites you to play ${match.game.title}`,
    paragraphs: [
      `${match.hostName} is holding a seat for you in a match of ${match.game.title}, a memory game, for ${match.seatCount} players.`,
      "You play in your browser whenever it suits you, and we email you when it is your turn.",
    ],
    action: { label: "See the invitation", url: token ? `${site.url}/join/${token}` : matchUrl(site, match) },
    smallPrint: token ? `Whoever has this link can take your seat. It works for ${lifetime}.` : undefined,
  };
}

export async function writeDeclined(site: Site, { invitationId }: MailOf<"declined">): Promise<Letter | null> {
  const [, match] = await findOpenInvitation(site, invitationId);
  const invitation = match?.invitations.find(({ id }) => id === invitationId);
  const recipient = match && invitation && (await addressToUser(site, match.hostId));
  if (!recipient) return null;
  return {
    ...recipient,
    kind: "invitation",
    subject: `${invitation.name ?? invitation.email} declined your ${match.game.title} match`,
    paragraphs: ["The seat is free again. Invite somebody else, or start with those who are there."],
    action: { label: "Open the match", url: matchUrl(site, match) },
  };
}
