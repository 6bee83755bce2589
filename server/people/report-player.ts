import type { Caller } from "@/server/accounts/authenticate";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { refuseIfGone, requireOtherPlayer } from "./blocks";

const QUOTES = 10;

/** Admins cannot read chats, so a report from a match takes the reported player's last words along. */
export async function reportPlayer(
  site: Site,
  caller: Caller,
  { userId, reason, matchId = "" }: { userId: string; reason: string; matchId?: string },
): Promise<void> {
  const { name } = await requireOtherPlayer(site.db, caller, userId);
  const messages = await site.db.chatMessage.findMany({
    where: { matchId, userId, match: { seats: { some: { userId: caller.id } } } },
    orderBy: { number: "desc" },
    take: QUOTES,
  });
  const quotes = messages.reverse().map(({ text }) => text);
  const data = {
    id: newId(),
    reporterId: caller.id,
    reportedId: userId,
    reportedName: name,
    reason,
    quotes,
    createdAt: site.now(),
  };
  await withinLimits(site.limits, [["reportsByUser", caller.id]], () =>
    site.db.report.create({ data }).catch(refuseIfGone),
  );
}
