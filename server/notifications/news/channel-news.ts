import { message } from "@/messages/message";
import type { NoticeOf } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { News } from "./news";

export async function channelGoneNews(db: Db, { userId, endpointId }: NoticeOf<"channelGone">): Promise<News | null> {
  const endpoint = await db.endpoint.findFirst({
    where: { id: endpointId, userId, goneAt: { not: null } },
    include: { user: { select: { email: true, unverifiedEmail: true } } },
  });
  if (!endpoint) return null;
  const { format, audience, user } = endpoint;
  const params = { service: message(`channels:service.${format}`), host: new URL(endpoint.url).host };
  return {
    to: { userId },
    matchId: null,
    // An unconfirmed address may be a stranger's, so its unsubscribe and its daily limit must apply.
    kind: user.unverifiedEmail && !user.email ? "result" : null,
    title: message("channels:gone.title", params),
    paragraphs: [
      [message("channels:gone.body", params)],
      [message("channels:gone.how", { isShared: String(!!audience) })],
    ],
    action: { label: message("channels:gone.action"), path: "/account" },
  };
}
