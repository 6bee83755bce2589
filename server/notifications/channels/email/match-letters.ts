import { english } from "@/messages/languages";
import { turnMs } from "@/server/matches/store/deadlines";
import {
  findMatch,
  isHeldByPerson,
  nameOf,
  type StoredMatch,
  type StoredSeat,
  standingIn,
} from "@/server/matches/store/stored-match";
import type { Site } from "@/server/platform/site";
import { after, describeDuration } from "@/server/platform/time";
import type { MailOf } from "./kinds";
import type { Letter } from "./letter";
import { addressToUser, matchUrl } from "./recipients";

// These use names, scores and the outcome, never the view or the log: an email cannot hold a face.

const listOf = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);
const opponents = (match: StoredMatch, seat: StoredSeat): string =>
  listOf(match.seats.filter((other) => other !== seat).map(nameOf));

function scoreLines(match: StoredMatch): string {
  const scores = match.game.scores(match.state);
  return match.seats.map((seat) => `${nameOf(seat)}: ${scores[seat.number]}`).join("\n");
}

function departureLines({ departures, seats }: StoredMatch): string[] {
  return departures.flatMap(({ seat, cause }) =>
    seats[seat] ? `${nameOf(seats[seat])} ${cause === "resign" ? "resigned" : "ran out of time"}.` : [],
  );
}

async function findSeat(
  site: Site,
  mail: { matchId: string; userId: string },
): Promise<[StoredMatch, StoredSeat] | []> {
  const match = await findMatch(site.db, mail.matchId);
  const seat = match?.seats.find(({ userId }) => userId === mail.userId);
  return match && seat ? [match, seat] : [];
}

export async function writeStart(site: Site, mail: MailOf<"start">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const recipient = match?.status === "playing" && seat && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  return {
    ...recipient,
    kind: "start",
    subject: `${match.game.title} with ${opponents(match, seat)} has started`,
    paragraphs: [`Everybody is seated. The order of play is ${listOf(match.seats.map(nameOf))}.`],
    action: { label: "Open the match", url: matchUrl(site, match) },
  };
}

/** In the very turn that was theirs at that revision. */
const isStillToMove = (match: StoredMatch, seat: StoredSeat, revision: number): boolean =>
  match.turn === seat.number && match.turnBeganAfter <= revision && isHeldByPerson(match, seat);

function timeLeft(site: Site, { deadlineAt }: StoredMatch): string[] {
  return deadlineAt
    ? [`You have about ${english(describeDuration(deadlineAt.getTime() - site.now().getTime()))} to finish it.`]
    : [];
}

export async function writeReminder(site: Site, mail: MailOf<"reminder">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  if (!match?.deadlineAt || !seat || !isStillToMove(match, seat, mail.revision)) return null;
  const recipient = await addressToUser(site, mail.userId);
  if (!recipient) return null;
  return {
    ...recipient,
    kind: "reminder",
    notAfter: after(match.deadlineAt, -turnMs(match) / 10),
    subject: `Time is running out in ${match.game.title} with ${opponents(match, seat)}`,
    paragraphs: ["It is still your turn.", ...timeLeft(site, match)],
    action: { label: "Take your turn", url: matchUrl(site, match) },
  };
}

export async function writeTurn(site: Site, mail: MailOf<"turn">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const stillWaiting =
    match && seat && isStillToMove(match, seat, mail.revision) && seat.turnStartRevision <= mail.revision;
  const recipient = stillWaiting && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  return {
    ...recipient,
    kind: "turn",
    subject: `Your turn in ${match.game.title} with ${opponents(match, seat)}`,
    paragraphs: [`It is your turn, ${nameOf(seat)}. The scores so far:`, scoreLines(match), ...timeLeft(site, match)],
    action: { label: "Take your turn", url: matchUrl(site, match) },
  };
}

export async function writeResult(site: Site, mail: MailOf<"result">): Promise<Letter | null> {
  const [match, seat] = await findSeat(site, mail);
  const outcome = match && standingIn(match);
  const recipient = outcome && seat && (await addressToUser(site, mail.userId));
  if (!recipient) return null;
  const winners = match.seats.filter(({ number }) => outcome.winners.includes(number));
  const names = listOf(winners.map((winner) => (winner === seat ? "you" : nameOf(winner))));
  return {
    ...recipient,
    kind: "result",
    subject: `${match.game.title} result: ${names} ${winners.length > 1 ? "share the win" : "won"}`,
    paragraphs: [
      `Your match with ${opponents(match, seat)} has finished. The final scores:`,
      scoreLines(match),
      ...departureLines(match),
    ],
    action: { label: "See the result", url: matchUrl(site, match) },
  };
}
