import { findGame } from "@/games";
import { message } from "@/messages/message";
import type { NoticeOf } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { News } from "./news";

// These do not load their match, since it may be one that cannot be loaded.

export async function cancelledNews(db: Db, { matchId, userId, cause }: NoticeOf<"cancelled">): Promise<News | null> {
  const match = await db.match.findUnique({
    where: { id: matchId },
    select: { game: true, seats: { select: { user: { select: { id: true, name: true } } } } },
  });
  if (!match) return null;
  const game = findGame(match.game)?.title ?? match.game;
  const opponents = match.seats.flatMap(({ user }) => (user && user.id !== userId ? user.name : []));
  return {
    to: { userId },
    matchId,
    kind: "result",
    title: message("notices:cancelled.title", { game, opponents, count: opponents.length }),
    paragraphs: [[message(`notices:cancelled.${cause}`)]],
    action: { label: message("notices:action.newMatch"), path: "/new" },
    forGroup: {
      event: `${matchId} cancelled`,
      title: message("notices:group.cancelled", { game }),
      lines: [message(`notices:cancelled.${cause}`)],
    },
  };
}

export async function brokenNews(db: Db, { matchId, userId }: NoticeOf<"broken">): Promise<News | null> {
  if ((await db.user.count({ where: { id: userId, isAdmin: true } })) === 0) return null;
  return {
    to: { userId },
    matchId,
    kind: null,
    title: message("notices:broken.title"),
    paragraphs: [[message("notices:broken.body", { matchId })]],
    action: { label: message("notices:action.admin"), path: "/admin" },
  };
}
