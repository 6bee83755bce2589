import type { Face } from "./tiles";
import type { Event } from "./types";

/** A cell's tiles, top last, with null for a face that the viewer has not seen. */
type KnownStack = (Face | null)[];

function follow(stacks: readonly KnownStack[], event: Event): void {
  switch (event.type) {
    case "revealed":
    case "flipped":
      if (event.face) stacks[event.cell]?.splice(-1, 1, event.face);
      break;
    case "swapped":
      stacks[event.cell]?.splice(-1, 1, event.gave ?? null);
      break;
    case "piled":
      stacks[event.cell]?.push(event.face ?? null);
      break;
    case "took":
      stacks[event.cell]?.pop();
      break;
    case "scored":
      for (const cell of event.cells) stacks[cell]?.pop();
      break;
  }
}

/**
 * What a perfect memory knows of each cell's top tile, given one viewer's events from the start of the match.
 * Null is an unseen tile or an empty cell.
 */
export function rememberBoard(events: readonly Event[], cellCount: number): (Face | null)[] {
  const stacks = Array.from({ length: cellCount }, (): KnownStack => [null]);
  for (const event of events) follow(stacks, event);
  return stacks.map((stack) => stack.at(-1) ?? null);
}
