import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { saveProgress } from "../store/quiet-writes";
import { loadVisibleMatch, requireSeat } from "../views/access";
import type { MatchView } from "../views/schemas";
import { changeAsPlayer } from "./change-as-player";

export const LONGEST_MESSAGE = 500;
const SHOWN = 200;

export const chatMessage = z.object({
  number: z.int(),
  name: z.string(),
  isYours: z.boolean(),
  text: z.string(),
  at: z.string(),
});
export type ChatMessage = z.infer<typeof chatMessage>;

export function sendMessage(site: Site, caller: Caller, id: string, text: string): Promise<MatchView> {
  return withinLimits(site.limits, [["messagesByUser", caller.id]], () =>
    changeAsPlayer(site, caller, id, async (tx, match) => {
      if (!match.policy.hasChat) throw new Refusal("BAD_REQUEST", message("play:chat.none"));
      const number = match.chatLength + 1;
      await tx.chatMessage.create({ data: { matchId: id, number, userId: caller.id, text, at: site.now() } });
      // It is no news to its writer, nor to those who will never see it.
      const unconcerned = [caller.id, ...(await findBlocked(tx, caller.id))];
      const seats = match.seats
        .filter(({ userId }) => userId && unconcerned.includes(userId))
        .map((seat) => ({ key: seat.joinedAtRevision, set: { chatRead: seat.chatRead + 1 } }));
      return { set: { chatLength: number }, seats };
    }),
  );
}

/** The latest, oldest first. Only the players read a match's chat. */
export async function listMessages({ db }: Site, caller: Caller, id: string): Promise<ChatMessage[]> {
  requireSeat(await loadVisibleMatch(db, caller, id), caller);
  const messages = await db.chatMessage.findMany({
    where: { matchId: id, userId: { notIn: await findBlocked(db, caller.id) } },
    include: { user: { select: { name: true } } },
    orderBy: { number: "desc" },
    take: SHOWN,
  });
  return messages.reverse().map(({ number, user, userId, text, at }) => ({
    number,
    name: user.name,
    isYours: userId === caller.id,
    text,
    at: at.toISOString(),
  }));
}

export async function markChatRead(site: Site, caller: Caller, id: string, upTo: number): Promise<void> {
  const match = await loadVisibleMatch(site.db, caller, id);
  await saveProgress(site, match, requireSeat(match, caller), { chatRead: Math.min(upTo, match.chatLength) });
}
