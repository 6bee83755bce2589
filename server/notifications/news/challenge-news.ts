import { findGame } from "@/games";
import { message } from "@/messages/message";
import type { NoticeOf } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { News } from "./news";

export async function challengeClosedNews(db: Db, notice: NoticeOf<"challengeClosed">): Promise<News | null> {
  const { matchId, userId, rank, players } = notice;
  const attempt = await db.attempt.findFirst({
    where: { matchId, userId, score: { not: null } },
    select: { challenge: { select: { id: true, game: true } } },
  });
  if (!attempt) return null;
  const { id, game } = attempt.challenge;
  return {
    to: { userId },
    matchId,
    kind: "result",
    title: message("challenge-news:closed.title", { game: findGame(game)?.title ?? game }),
    paragraphs: [[message("challenge-news:closed.place", { rank, players })]],
    action: { label: message("challenge-news:closed.action"), path: `/c/${id}` },
  };
}
