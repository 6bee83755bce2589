import { type Message, message, type Text } from "@/messages/message";
import { rulesetName } from "@/messages/ruleset-name";
import { turnMs, unreadySeats } from "@/server/matches/store/deadlines";
import {
  isHeldByPerson,
  labelOf,
  type StoredMatch,
  type StoredSeat,
  standingIn,
} from "@/server/matches/store/stored-match";
import { after, describeDuration, HOUR } from "@/server/platform/time";
import { matchPath, type News } from "./news";

// Each of these gives null when its news is no longer true, so that an outage is not followed by a flood.

export interface Seated {
  readonly match: StoredMatch;
  readonly seat: StoredSeat;
  readonly now: Date;
}

export type SeatNews = Omit<News, "to" | "matchId">;

const titleParams = ({ match, seat }: Seated): { game: string; opponents: Text[] } => ({
  game: match.game.title,
  opponents: match.seats.filter((other) => other !== seat).map(labelOf),
});

const open = ({ match }: Seated, label: Message): News["action"] => ({ label, path: matchPath(match.id) });

export const timeUntil = (moment: Date, now: Date): Message => describeDuration(moment.getTime() - now.getTime());

export function scoreLines({ game, state, seats }: StoredMatch): Message[] {
  const scores = game.scores(state);
  return seats.map((seat) => message("notices:score", { name: labelOf(seat), score: scores[seat.number] ?? 0 }));
}

const summarise = ({ match }: Seated): Message =>
  message("notices:summary", { ruleset: rulesetName(match.ruleset.name), scores: scoreLines(match) });

export function startNews(seated: Seated): SeatNews | null {
  const { match, seat } = seated;
  if (match.status !== "playing" || !isHeldByPerson(match, seat)) return null;
  return {
    kind: "start",
    title: message("notices:start.title", titleParams(seated)),
    paragraphs: [[message("notices:start.body", { names: match.seats.map(labelOf) })]],
    action: open(seated, message("notices:action.open")),
  };
}

/** At a live pace there is no reminder, so this is the only warning that the reader gets. */
export function readyNews(seated: Seated): SeatNews | null {
  const { match, seat, now } = seated;
  if (match.status !== "playing" || !match.deadlineAt || !unreadySeats(match).includes(seat)) return null;
  return {
    kind: "turn",
    title: message("notices:ready.title", titleParams(seated)),
    paragraphs: [
      [message("notices:ready.body", { pace: describeDuration(turnMs(match)) })],
      [message("notices:ready.deadline", { time: timeUntil(match.deadlineAt, now) })],
    ],
    deadlineAt: match.deadlineAt,
    notAfter: after(match.deadlineAt, -HOUR),
    action: open(seated, message("notices:action.ready")),
  };
}

/** In the very turn that was theirs at that revision. */
const isStillToMove = ({ match, seat }: Seated, revision: number): boolean =>
  match.turn === seat.number && match.turnBeganAfter <= revision && isHeldByPerson(match, seat);

export function turnNews(seated: Seated, revision: number): SeatNews | null {
  const { match, seat, now } = seated;
  if (!isStillToMove(seated, revision) || seat.turnStartRevision > revision) return null;
  // While the clock waits for others, its deadline is theirs. The mover is told when it starts.
  if (unreadySeats(match).length > 0) return readyNews(seated);
  const { deadlineAt } = match;
  return {
    kind: "turn",
    title: message("notices:turn.title", titleParams(seated)),
    paragraphs: [
      [message("notices:turn.body", { name: labelOf(seat) })],
      scoreLines(match),
      ...(deadlineAt ? [[message("notices:turn.timeLeft", { time: timeUntil(deadlineAt, now) })]] : []),
    ],
    summary: summarise(seated),
    deadlineAt: deadlineAt ?? undefined,
    action: open(seated, message("notices:action.play")),
  };
}

export function reminderNews(seated: Seated, revision: number): SeatNews | null {
  const { match, now } = seated;
  if (!match.deadlineAt || !isStillToMove(seated, revision)) return null;
  return {
    kind: "reminder",
    title: message("notices:reminder.title", titleParams(seated)),
    paragraphs: [
      [message("notices:reminder.body")],
      [message("notices:turn.timeLeft", { time: timeUntil(match.deadlineAt, now) })],
    ],
    summary: summarise(seated),
    deadlineAt: match.deadlineAt,
    notAfter: after(match.deadlineAt, -turnMs(match) / 10),
    action: open(seated, message("notices:action.play")),
  };
}

/** Once the match has ended, its result says the same. */
export function timedOutNews(seated: Seated): SeatNews | null {
  if (seated.match.status !== "playing") return null;
  return {
    kind: "result",
    title: message("notices:timedOut.title", titleParams(seated)),
    paragraphs: [[message("notices:timedOut.body")]],
    summary: summarise(seated),
    action: open(seated, message("notices:action.open")),
  };
}

export function resultNews(seated: Seated): SeatNews | null {
  const { match, seat } = seated;
  const standing = standingIn(match);
  if (!standing) return null;
  const { game, opponents } = titleParams(seated);
  const winners = match.seats.filter(({ number }) => standing.winners.includes(number));
  const names = winners.map((winner) => (winner === seat ? message("notices:result.you") : labelOf(winner)));
  const departures = match.departures.flatMap(({ seat: number, cause }) =>
    match.seats[number] ? [[message("notices:result.left", { name: labelOf(match.seats[number]), cause })]] : [],
  );
  return {
    kind: "result",
    title:
      winners.length === 1 && winners[0] === seat
        ? message("notices:result.titleYouWon", { game })
        : message("notices:result.title", { game, names, count: winners.length }),
    paragraphs: [[message("notices:result.body", { opponents })], scoreLines(match), ...departures],
    summary: summarise(seated),
    action: open(seated, message("notices:action.result")),
  };
}
