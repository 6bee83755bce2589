import { message } from "@/messages/message";
import { awaitedSeats, turnMs } from "@/server/matches/store/deadlines";
import type { NoticeOf } from "@/server/matches/store/notice";
import { labelOf } from "@/server/matches/store/stored-match";
import { after } from "@/server/platform/time";
import { type Seated, type SeatNews, timeUntil } from "./match-news";
import { matchPath } from "./news";

/** The site words it, and not the sender. It follows the reader's choice for reminders. */
export function nudgeNews({ match, seat, now }: Seated, { revision, bySeat }: NoticeOf<"nudge">): SeatNews | null {
  const sender = match.seats[bySeat];
  if (!sender || !awaitedSeats(match).includes(seat) || match.turnBeganAfter > revision) return null;
  const { deadlineAt } = match;
  const params = { sender: labelOf(sender), name: labelOf(seat), game: match.game.title };
  const timeLeft = deadlineAt ? [[message("notices:turn.timeLeft", { time: timeUntil(deadlineAt, now) })]] : [];
  return {
    kind: "reminder",
    title: message("nudge:notice.title", params),
    paragraphs: [[message("nudge:notice.body", params)], ...timeLeft],
    deadlineAt: deadlineAt ?? undefined,
    notAfter: deadlineAt ? after(deadlineAt, -turnMs(match) / 10) : undefined,
    action: { label: message("notices:action.play"), path: matchPath(match.id) },
  };
}
