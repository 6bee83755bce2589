import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { displayAddress } from "@/server/accounts/identity";
import type { Site } from "@/server/platform/site";
import { findMatch, noSuchMatch, reloadMatch, type StoredMatch } from "../store/stored-match";
import { seatOf } from "../views/access";
import type { InvitePreview } from "../views/schemas";
import { refuseIfClosed } from "./change-lobby";
import { findInviteLink, type InviteLink } from "./invite-link";
import { findObstacle, heldFor } from "./obstacles";

interface Reader {
  readonly site: Site;
  readonly caller: Caller | null;
  readonly t: Translator;
}

async function preview({ site, caller, t }: Reader, match: StoredMatch, link?: InviteLink): Promise<InvitePreview> {
  // Somebody who is signed out may yet turn out to be invited.
  const obstacle = caller ? await findObstacle(site.db, match, caller, link) : refuseIfClosed(match);
  const email = heldFor(match, null, link)[0]?.email;
  return {
    matchId: match.id,
    game: match.game.id,
    ruleset: match.ruleset.name,
    rulesetId: match.ruleset.id,
    isPlaytest: match.policy.isPlaytest,
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    host: match.hostName,
    seats: match.seatCount,
    seated: match.seats.length,
    email: email ? displayAddress(email) : null,
    youAreSeated: seatOf(match, caller) !== undefined,
    obstacle: obstacle?.reason ? t(obstacle.reason) : null,
  };
}

export async function previewInvitation(reader: Reader, inviteCode: string): Promise<InvitePreview> {
  const link = await findInviteLink(reader.site, reader.caller, inviteCode);
  return preview(reader, await reloadMatch(reader.site.db, link.matchId), link);
}

/** A private match gets the same answer as one that does not exist. */
export async function previewPublicMatch(reader: Reader, id: string): Promise<InvitePreview> {
  const match = await findMatch(reader.site.db, id);
  if (match?.policy.audience !== "public") throw noSuchMatch();
  return preview(reader, match);
}
