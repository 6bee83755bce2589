import { type Message, message } from "@/messages/message";
import { unreadySeats } from "@/server/matches/store/deadlines";
import type { Notice } from "@/server/matches/store/notice";
import { labelOf, standingIn } from "@/server/matches/store/stored-match";
import { type Seated, scoreLines, timeUntil } from "./match-news";
import type { GroupNews } from "./news";

function timeLeft({ match: { deadlineAt }, now }: Seated): Message[] {
  return deadlineAt ? [message("notices:group.timeLeft", { time: timeUntil(deadlineAt, now) })] : [];
}

/** For a notice that has been found to be still true. */
export function groupNews(seated: Seated, type: Notice["type"]): GroupNews | undefined {
  const { match, seat } = seated;
  const about = { game: match.game.title, names: match.seats.map(labelOf) };
  const ofSeat = { ...about, name: labelOf(seat) };
  const turn = `${match.turnBeganAfter} ${seat.number}`;
  const unready = unreadySeats(match).map(labelOf);
  const tell = (event: string, title: Message, lines: Message[]): GroupNews => ({
    event: `${match.id} ${event}`,
    title,
    lines,
  });

  if (type === "ready" || (type === "turn" && unready.length > 0)) {
    return tell("ready", message("notices:group.ready", about), [message("notices:group.unready", { names: unready })]);
  }
  switch (type) {
    case "start":
      return tell("start", message("notices:group.start", about), []);
    case "turn":
      return tell(`turn ${turn}`, message("notices:group.turn", ofSeat), [...scoreLines(match), ...timeLeft(seated)]);
    case "reminder":
      return tell(`reminder ${turn}`, message("notices:group.reminder", ofSeat), timeLeft(seated));
    case "nudge":
      return tell(`nudge ${turn}`, message("nudge:notice.forGroup", ofSeat), timeLeft(seated));
    case "timedOut":
      return tell(`timedOut ${seat.number}`, message("notices:group.timedOut", ofSeat), []);
    case "result": {
      const winners = match.seats.filter(({ number }) => standingIn(match)?.winners.includes(number));
      const params = { ...about, names: winners.map(labelOf), count: winners.length };
      return tell("result", message("notices:result.title", params), scoreLines(match));
    }
    default:
      return undefined;
  }
}
