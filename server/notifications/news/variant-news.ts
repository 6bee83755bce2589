import { message } from "@/messages/message";
import type { NoticeOf } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { News } from "./news";

export async function takedownNews(db: Db, { userId, variantId }: NoticeOf<"takedown">): Promise<News | null> {
  const variant = await db.variant.findUnique({ where: { id: variantId } });
  if (!variant || variant.takedownReason === null) return null;
  return {
    to: { userId },
    matchId: null,
    kind: null,
    title: message("variants:takedown.title", { name: variant.name }),
    paragraphs: [[message("variants:error.takenDown", { reason: variant.takedownReason })]],
    action: { label: message("variants:takedown.action"), path: `/workshop/${variantId}` },
  };
}
