import { standingOf } from "@/games/play";
import { issueLink, LINK_LIFETIMES } from "../accounts/links";
import { findMailAddress } from "../accounts/users";
import type { Invitation } from "../db/generated/client";
import { findMatch, nameOf, playOf, type StoredMatch, type StoredSeat } from "../matches/stored-match";
import type { Site } from "../site";
import { describeDuration } from "../time";
import type { MailOf } from "./kinds";
import type { Letter } from "./letter";
import { hasOptedOut, unsubscribeUrl } from "./opt-out";

// Each of these returns null when its news is no longer true, so an outage is not followed by a flood.
// They use names, scores and the outcome, never the view or the log: an email cannot hold a face.

type Recipient = Pick<Letter, "to" | "unsubscribeUrl" | "rationed">;

const listOf = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);
const matchUrl = (site: Site, match: StoredMatch): string => `${site.url}/m/${match.id}`;
const opponents = (match: StoredMatch, seat: StoredSeat): string =>
  listOf(match.seats.filter((other) => other !== seat).map(nameOf));

function scoreLines(match: StoredMatch): string {
  const scores = match.game.scores(match.state);
  return match.seats.map((seat) => `${nameOf(seat)}: ${scores[seat.number]}`).join("\n");
}

async function addressTo(site: Site, email: string | null): Promise<Recipient | null> {
  if (!email || (await hasOptedOut(site.db, email))) return null;
  return { to: email, unsubscribeUrl: unsubscribeUrl(site, email) };
}

async function addressToUser(site: Site, userId: string | null): Promise<Recipient | null> {
  const user = userId ? await site.db.user.findUnique({ where: { id: userId } }) : null;
  const recipient = user && (await addressTo(site, await findMailAddress(site.db, user)));
  return recipient && { ...recipient, rationed: !user.email };
}

async function findOpenInvitation(site: Site, id: string): Promise<[Invitation, StoredMatch] | []> {
  const invitation = await site.db.invitation.findUnique({ where: { id } });
  const match = invitation && (await findMatch(site.db, invitation.matchId));
  return match?.status === "open" && invitation ? [invitation, match] : [];
}

async function findSeat(
  site: Site,
  mail: { matchId: string; userId: string },
): Promise<[StoredMatch, StoredSeat] | []> {
  const match = await findMatch(site.db, mail.matchId);
  const seat = match?.seats.find(({ userId }) => userId === mail.userId);
  return match && seat ? [match, seat] : [];
}

export async function writeInvitation(site: Site, { invitationId }: MailOf<"invitation">): Promise<Letter | null> {
  const [invitation, match] = await findOpenInvitation(site, invitationId);
  if (!invitation || !match || invitation.declined) return null;
  const { email, userId } = invitation;
  const recipient = email ? await addressTo(site, email) : await addressToUser(site, userId);
  if (!recipient) return null;
  const token = email && (await issueLink(site.db, site.now(), "invitation", { invitationId }));
  const lifetime = describeDuration(LINK_LIFETIMES.invitation);
  return {
    ...recipient,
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
    subject: `${invitation.name ?? invitation.email} declined your ${match.game.title} match`,
    paragraphs: ["The seat is free again. Invite somebody else, or start with those who are there."],
    action: { label: "Open the match", url: matchUrl(site, match) },
  };
}

export async function writeStart(site: Site, mail: MailOf<"start">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const recipient = match?.status === "playing" && seat && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  return {
    ...recipient,
    subject: `${match.game.title} with ${opponents(match, seat)} has started`,
    paragraphs: [`Everybody is seated. The order of play is ${listOf(match.seats.map(nameOf))}.`],
    action: { label: "Open the match", url: matchUrl(site, match) },
  };
}

export async function writeTurn(site: Site, mail: MailOf<"turn">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const stillWaiting = match && seat && match.turn === seat.number && seat.turnStartRevision <= mail.revision;
  const recipient = stillWaiting && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  return {
    ...recipient,
    subject: `Your turn in ${match.game.title} with ${opponents(match, seat)}`,
    paragraphs: [`It is your turn, ${nameOf(seat)}. The scores so far:`, scoreLines(match)],
    action: { label: "Take your turn", url: matchUrl(site, match) },
  };
}

export async function writeResult(site: Site, mail: MailOf<"result">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const outcome = match?.status === "finished" && standingOf(match.game, playOf(match));
  const recipient = outcome && seat && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  const winners = match.seats.filter(({ number }) => outcome.winners.includes(number));
  const names = listOf(winners.map((winner) => (winner === seat ? "you" : nameOf(winner))));
  return {
    ...recipient,
    subject: `${match.game.title} result: ${names} ${winners.length > 1 ? "share the win" : "won"}`,
    paragraphs: [`Your match with ${opponents(match, seat)} has finished. The final scores:`, scoreLines(match)],
    action: { label: "See the result", url: matchUrl(site, match) },
  };
}
