import type { Departure } from "@/games/engine/play";
import { type Message, message } from "@/messages/message";
import type { Seating } from "./session";

/** The parameters of a sentence about one seat, which reads differently for the player who sits there. */
export const who = ({ players, you, device }: Seating, seat: number): { you: "yes" | "no"; name: string } => ({
  you: seat === you && !device ? "yes" : "no",
  name: players[seat]?.name ?? "",
});

/** "You" or the player's name, standing alone. */
export const seatName = (seating: Seating, seat: number): Message => message("match:seat", who(seating, seat));

export const narrateDeparture = (seating: Seating, { seat, cause }: Departure): Message =>
  message(`match:left.${cause}`, who(seating, seat));

/** Somebody who has left still sees their seat, but a bot plays it. */
export const canPlay = ({ players, you }: Seating): boolean => you !== null && !players[you]?.hasLeft;
