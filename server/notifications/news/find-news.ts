import { examineMatch } from "@/server/matches/store/broken";
import type { Notice, NoticeOf } from "@/server/matches/store/notice";
import { findMatch, type StoredMatch } from "@/server/matches/store/stored-match";
import type { Site } from "@/server/platform/site";
import { challengeClosedNews, roundOpenedNews } from "./challenge-news";
import { channelGoneNews } from "./channel-news";
import { groupNews } from "./group-news";
import { declinedNews, invitationNews } from "./invitation-news";
import {
  readyNews,
  reminderNews,
  resultNews,
  type Seated,
  type SeatNews,
  startNews,
  timedOutNews,
  turnNews,
} from "./match-news";
import type { News } from "./news";
import { nudgeNews } from "./nudge-news";
import { seatLinkNews } from "./seat-link-news";
import { brokenNews, cancelledNews } from "./trouble-news";
import { takedownNews } from "./variant-news";

type InvitationNotice = NoticeOf<"invitation" | "declined">;
type LinkNotice = NoticeOf<"seatLink" | "seatTaken">;
type SeatNotice = Exclude<
  Notice,
  | InvitationNotice
  | LinkNotice
  | NoticeOf<"broken" | "cancelled" | "channelGone" | "challengeClosed" | "roundOpened" | "takedown">
>;

function seatNews(seated: Seated, notice: SeatNotice): SeatNews | null {
  switch (notice.type) {
    case "start":
      return startNews(seated);
    case "ready":
      return readyNews(seated);
    case "turn":
      return turnNews(seated, notice.revision);
    case "reminder":
      return reminderNews(seated, notice.revision);
    case "nudge":
      return nudgeNews(seated, notice);
    case "timedOut":
      return timedOutNews(seated);
    case "result":
      return resultNews(seated);
  }
}

async function newsOfMatch(
  site: Site,
  match: StoredMatch,
  notice: SeatNotice | InvitationNotice | LinkNotice,
): Promise<News | null> {
  if ("invitationId" in notice) {
    const invitation = match.invitations.find(({ id }) => id === notice.invitationId);
    if (!invitation || match.status !== "open") return null;
    return notice.type === "declined" ? declinedNews(match, invitation) : invitationNews(site.db, match, invitation);
  }
  if ("linkId" in notice) return seatLinkNews(site, match, notice);
  const seat = match.seats.find(({ userId }) => userId === notice.userId);
  if (!seat) return null;
  const seated = { match, seat, now: site.now() };
  const news = seatNews(seated, notice);
  return (
    news && { ...news, to: { userId: notice.userId }, matchId: match.id, forGroup: groupNews(seated, notice.type) }
  );
}

/** Null when the notice is no longer true. */
export async function findNews(site: Site, notice: Notice): Promise<News | null> {
  const { db } = site;
  if (notice.type === "channelGone") return channelGoneNews(db, notice);
  if (notice.type === "challengeClosed") return challengeClosedNews(db, notice);
  if (notice.type === "roundOpened") return roundOpenedNews(site, notice);
  if (notice.type === "takedown") return takedownNews(db, notice);
  if (notice.type === "broken") return brokenNews(db, notice);
  if (notice.type === "cancelled") return cancelledNews(db, notice);
  const about = "matchId" in notice ? notice : await db.invitation.findUnique({ where: { id: notice.invitationId } });
  if (!about) return null;
  try {
    const match = await findMatch(site.pool, about.matchId);
    return match && (await newsOfMatch(site, match, notice));
  } catch (error) {
    // A broken match has no news, and must not hold up the news of others.
    if ((await examineMatch(site, about.matchId)) === "broken") return null;
    throw error;
  }
}
