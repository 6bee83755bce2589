import type { Departure } from "@/games/engine/play";
import type { MatchView } from "@/server/api/types";
import { listOf } from "../ui/words";

type Table = Pick<MatchView, "players" | "you">;

/** For the start of a sentence. */
export const subject = ({ players, you }: Table, seat: number): string =>
  seat === you ? "You" : (players[seat]?.name ?? "");

/** For the rest of a sentence. */
export const object = (table: Table, seat: number): string => (seat === table.you ? "you" : subject(table, seat));

export const whoseTurn = (table: Table, seat: number): string =>
  seat === table.you ? "Your turn" : `${subject(table, seat)}'s turn`;

export function whoWon(table: Table, winners: readonly number[]): string {
  if (winners.length === 0) return "Nobody won";
  const names = listOf(winners.map((seat, index) => (index === 0 ? subject : object)(table, seat)));
  return `${names} ${winners.length > 1 ? "share the win" : "won"}`;
}

export function tellDeparture(table: Table, { seat, cause }: Departure): string {
  return `${subject(table, seat)} ${cause === "resign" ? "resigned" : "ran out of time"}.`;
}

/** Somebody who has left still sees their seat, but a bot plays it. */
export const canPlay = ({ players, you }: Table): boolean => you !== null && !players[you]?.hasLeft;
