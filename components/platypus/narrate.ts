import type { Left } from "@/games/engine/play";
import { cellName, type EndCause, type Event, type Face } from "@/games/platypus/public";
import type { MatchView } from "@/server/api/types";
import type { Narrate } from "../match/match-log";
import { object, subject, tellDeparture } from "../match/names";
import { counted, listOf } from "../ui/words";
import { faceName } from "./tile";

export const END_CAUSES: Readonly<Record<EndCause, string>> = {
  board: "The board is down to its last tiles.",
  decks: "The decks are empty.",
  stalemate: "Board and decks have stood still for too many rounds.",
};

export function narrator(match: Pick<MatchView, "players" | "you">, columns: number): Narrate<Event | Left> {
  const at = (cell: number): string => cellName(cell, columns);
  return (event, withFaces) => {
    const who = subject(match, event.seat);
    const tile = (face: Face | undefined): string => (withFaces && face ? faceName(face) : "a tile");
    switch (event.type) {
      case "revealed":
      case "flipped":
        return `${who} ${event.type} ${tile(event.face)} at ${at(event.cell)}.`;
      case "took":
        return `${who} took ${tile(event.face)} from ${at(event.cell)}.`;
      case "scored": {
        const count = counted(event.cells.length + event.handCount, "tile");
        const tiles = withFaces && event.faces ? listOf(event.faces.map(faceName)) : count;
        return `${who} scored ${tiles} for ${counted(event.points, "point")}.`;
      }
      case "passed":
        return `${who} passed.`;
      case "drew":
        return `${who} drew ${tile(event.face)} from deck ${event.deck + 1}.`;
      case "swapped":
        return `${who} swapped ${tile(event.gave)} for ${tile(event.took)} at ${at(event.cell)}.`;
      case "piled":
        return `${who} piled ${tile(event.face)} from deck ${event.deck + 1} onto ${at(event.cell)}.`;
      case "stole":
        return `${who} stole ${tile(event.face)} from ${object(match, event.from)}.`;
      case "left":
        return tellDeparture(match, event);
      case "turnEnded":
        return null;
      case "lastRound":
        return `${END_CAUSES[event.cause]} This is the last round.`;
      case "gameEnded":
        return "The match is over.";
    }
  };
}
