import { cellName, type Face, type View } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import type { StepContext } from "../match/cues";
import { narrateDeparture, who } from "../match/names";
import type { PlatypusEvent } from "./session";
import { faceName } from "./tile";

/** Undefined for an event that is not worth a sentence. */
export function narrate(event: PlatypusEvent, { match, withFaces }: StepContext<View, unknown>): Message | undefined {
  const mover = who(match, event.seat);
  const at = (cell: number): string => cellName(cell, match.view.columns);
  const tile = (face: Face | undefined): Message => (withFaces && face ? faceName(face) : message("platypus:aTile"));
  switch (event.type) {
    case "revealed":
    case "flipped":
    case "took":
    case "peeked":
      return message(`platypus:event.${event.type}`, { ...mover, tile: tile(event.face), cell: at(event.cell) });
    case "scored": {
      const { faces, points, cells, handCount } = event;
      return withFaces && faces
        ? message("platypus:event.scored", { ...mover, points, tiles: faces.map(faceName) })
        : message("platypus:event.scoredUnseen", { ...mover, points, count: cells.length + handCount });
    }
    case "passed":
      return message("platypus:event.passed", mover);
    case "drew":
      return message("platypus:event.drew", { ...mover, tile: tile(event.face), deck: event.deck + 1 });
    case "swapped": {
      const { gave, took, cell } = event;
      return message("platypus:event.swapped", { ...mover, gave: tile(gave), took: tile(took), cell: at(cell) });
    }
    case "piled": {
      const { face, deck, cell } = event;
      return message("platypus:event.piled", { ...mover, tile: tile(face), deck: deck + 1, cell: at(cell) });
    }
    case "moved": {
      const cells = { ...mover, from: at(event.from), to: at(event.to) };
      return message(event.isExchange ? "platypus:event.exchanged" : "platypus:event.moved", cells);
    }
    case "stole": {
      const victim = who(match, event.from);
      return victim.you === "yes"
        ? message("platypus:event.stoleFromYou", { name: mover.name, tile: tile(event.face) })
        : message("platypus:event.stole", { ...mover, tile: tile(event.face), victim: victim.name });
    }
    case "left":
      return narrateDeparture(match, event);
    case "turnEnded":
      return event.again && message("platypus:event.again", mover);
    case "lastRound":
      return message("platypus:event.lastRound", { cause: message(`platypus:end.${event.cause}`) });
    case "gameEnded":
      return message("platypus:event.gameEnded");
  }
}
