import { type Event, placeName } from "@/games/cascade/public";
import type { Left } from "@/games/engine/play";
import type { MatchView } from "@/server/api/types";
import type { Narrate } from "../match/match-log";
import { subject, tellDeparture } from "../match/names";
import { counted } from "../ui/words";
import { faceName } from "./card";
import { effectsOf } from "./scene";

export type Logged = Event & { readonly revision: number };

export function narrator(match: Pick<MatchView, "players" | "you">): Narrate<Event | Left> {
  return (event, withFaces) => {
    const who = subject(match, event.seat);
    switch (event.type) {
      case "flipped":
        return `${who} flipped ${withFaces && event.face ? faceName(event.face) : "a card"} at ${placeName(event)}.`;
      case "scored": {
        const { gone, points } = effectsOf([event]);
        return `${who} cleared ${gone.length} cards for ${counted(points, "point")}.`;
      }
      case "rowFell":
        return "A row fell.";
      case "revealBegan":
        return `A bonus pair shows ${event.seat === match.you ? "you" : who} every card.`;
      case "revealEnded":
        return "The reveal is over.";
      case "levelCleared":
        return `Level ${event.level} is cleared.`;
      case "gameEnded":
        return event.cause === "overflow" ? "The grid overflowed." : "The target is reached.";
      case "left":
        return tellDeparture(match, event);
      default:
        return null;
    }
  };
}
