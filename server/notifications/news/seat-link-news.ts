import { message } from "@/messages/message";
import { isPending, stateOfLink } from "@/server/matches/lobby/seat-link-state";
import type { NoticeOf } from "@/server/matches/store/notice";
import { momentOf, type StoredMatch } from "@/server/matches/store/stored-match";
import type { Site } from "@/server/platform/site";
import { timeUntil } from "./match-news";
import { matchPath, type News } from "./news";

/** These have no kind, so that no digest or quiet hour can use up the time in which the guest can refuse. */
export async function seatLinkNews(
  { db, now }: Site,
  match: StoredMatch,
  { type, userId, linkId }: NoticeOf<"seatLink" | "seatTaken">,
): Promise<News | null> {
  const link = await db.seatLink.findUnique({ where: { id: linkId } });
  if (!link) return null;
  const about = { to: { userId }, matchId: match.id, kind: null };
  const params = { host: match.hostName, game: match.game.title, name: link.guestName };
  if (type === "seatTaken") {
    return {
      ...about,
      title: message("seats:taken.title", params),
      paragraphs: [[message("seats:taken.body", params)]],
      action: { label: message("seats:taken.action"), path: "/" },
    };
  }
  const state = stateOfLink(match, link, now());
  if (!isPending(state)) return null;
  const when =
    state === "waiting"
      ? message("seats:notice.opensIn", { time: timeUntil(momentOf(match, link.opensAt), now()) })
      : message("seats:notice.isOpen");
  return {
    ...about,
    title: message("seats:notice.title", params),
    paragraphs: [[message("seats:notice.body", params)], [when]],
    action: { label: message("seats:notice.action"), path: matchPath(match.id) },
  };
}
