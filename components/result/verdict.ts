import { type Message, message } from "@/messages/message";
import type { MatchView } from "@/server/api/types";

/** How the result is dressed. `watched` is for somebody who had no part in it. */
export type Mood = "win" | "tie" | "loss" | "watched";

export interface Verdict {
  readonly mood: Mood;
  readonly title: Message;
  /** Whole sentences, to stand under the title. */
  readonly notes: readonly Message[];
}

export type Finished = Pick<MatchView, "you" | "device" | "scores" | "outcome"> & {
  readonly players: readonly Pick<MatchView["players"][number], "name" | "isBot" | "departure">[];
};

/** A loss by no more than this share of the winner's points is a close one. */
const CLOSE_SHARE = 0.2;

/** The seat that is spoken to as "you". People who share a device are all called by name. */
export const ownSeat = ({ you, device }: Pick<Finished, "you" | "device">): number | null => (device ? null : you);

function consolation({ players, scores }: Finished, you: number, winner: number): Message {
  const departure = players[you]?.departure;
  if (departure) return message(`result:loss.${departure}`);
  const best = scores[winner] ?? 0;
  const margin = best - (scores[you] ?? 0);
  return margin > 0 && margin <= best * CLOSE_SHARE
    ? message("result:loss.close", { margin })
    : message("result:loss.clear");
}

function moodOf(match: Finished, winners: readonly number[]): Mood {
  const you = ownSeat(match);
  const hasOurSideWon = match.device
    ? winners.some((seat) => !match.players[seat]?.isBot)
    : winners.includes(you ?? -1);
  if (hasOurSideWon) return winners.length > 1 ? "tie" : "win";
  return match.you === null ? "watched" : "loss";
}

/** For two seats or more. `ending` says why the game ended, if it did so by its own rules. */
export function judgeResult(match: Finished, ending: Message | null): Verdict {
  const { players, outcome } = match;
  const you = ownSeat(match);
  const winners = outcome?.winners ?? [];
  const mood = moodOf(match, winners);
  const leavers = players.flatMap(({ name, departure }, seat) =>
    departure && seat !== you ? [message(`match:left.${departure}`, { you: "no", name })] : [],
  );
  const causes = ending ? [ending] : leavers;
  const [first] = winners;
  if (first === undefined) return { mood, title: message("match:won.nobody"), notes: causes };

  const notes = mood === "loss" && you !== null ? [consolation(match, you, first), ...causes] : causes;
  const names = winners.filter((seat) => seat !== you).map((seat) => players[seat]?.name ?? "");
  if (winners.length === 1) {
    return {
      mood,
      notes,
      title: message("match:won.alone", { you: first === you ? "yes" : "no", name: names[0] ?? "" }),
    };
  }
  return {
    mood,
    notes,
    title: message(names.length < winners.length ? "match:won.withYou" : "match:won.shared", { names }),
  };
}
