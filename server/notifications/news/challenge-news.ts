import { findGame } from "@/games";
import { message } from "@/messages/message";
import type { NoticeOf } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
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

/** A round on the same deal is an entrant's turn, until they start their attempt. */
export async function roundOpenedNews({ db, now }: Site, notice: NoticeOf<"roundOpened">): Promise<News | null> {
  const { userId, challengeCode } = notice;
  const deal = await db.seasonDeal.findFirst({
    where: { challengeCode, closesAt: { gt: now() }, season: { entrants: { some: { userId, withdrawal: null } } } },
    include: { season: { select: { number: true, club: { select: { name: true } } } } },
  });
  if (!deal || (await db.attempt.count({ where: { challengeId: challengeCode, userId } })) > 0) return null;
  const { season, round, closesAt } = deal;
  return {
    to: { userId },
    matchId: null,
    kind: "turn",
    title: message("season-news:title.deal", { club: season.club.name, number: season.number, round }),
    paragraphs: [[message("season-news:deal", { time: describeDuration(closesAt.getTime() - now().getTime()) })]],
    notAfter: closesAt,
    action: { label: message("seasons:next.deal", { round }), path: `/c/${challengeCode}` },
  };
}
