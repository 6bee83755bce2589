import { type Message, message } from "@/messages/message";
import type { MatchSummary } from "@/server/api/types";

/** The label at the end of a match's card. The tone is `act` when there is something for the viewer to do. */
export interface Badge {
  readonly label: Message;
  readonly tone: "act" | "won" | "plain";
}

const act = (label: Message): Badge => ({ label, tone: "act" });
const plain = (label: Message): Badge => ({ label, tone: "plain" });

function visitorsBadge({ status, isInvited, freeSeats }: MatchSummary): Badge {
  if (status !== "open") return act(message("match-card:watch"));
  return act(isInvited ? message("match-card:answer") : message("match-card:join", { free: freeSeats }));
}

export function matchBadge(match: MatchSummary): Badge {
  const { you, turn, players, seats, outcome, status, waitingFor, device } = match;
  const nameOf = (seat: number): string => players[seat]?.name ?? "";
  if (status === "cancelled") return plain(message("match-card:cancelled"));
  if (device?.isYours && !outcome) return act(message("match-card:resume"));
  if (you === null) return visitorsBadge(match);
  if (outcome) {
    const count = outcome.winners.length;
    if (!device && outcome.winners.includes(you))
      return { label: message("match-card:youWon", { count }), tone: "won" };
    if (count === 0) return plain(message("match-card:over"));
    return plain(message("match-card:othersWon", { count, names: outcome.winners.map(nameOf) }));
  }
  if (turn === null) return plain(message("match-card:seated", { seated: players.length, seats }));
  if (players[you]?.hasLeft) return plain(message("match-card:youLeft"));
  if (turn === you) return act(message("match-card:play"));
  if (waitingFor.includes(you)) return act(message("match-card:sayReady"));
  const unready = waitingFor.filter((seat) => !players[seat]?.isReady);
  if (unready.length > 0) return plain(message("match-card:notReady", { names: unready.map(nameOf) }));
  return plain(message("match-card:toMove", { name: nameOf(turn) }));
}
