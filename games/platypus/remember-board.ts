import type { Face } from "./tiles";
import type { Event } from "./types";

/**
 * Each cell's tiles, top last, with null for one that the viewer has not seen. `learn` says what is kept of a face,
 * given what was kept of the same tile before.
 */
export function followBoard<Known>(
  stacks: readonly (Known | null)[][],
  event: Event,
  learn: (face: Face, earlier?: Known | null) => Known,
): void {
  const known = (face: Face | undefined): Known | null => (face ? learn(face) : null);
  switch (event.type) {
    case "revealed":
    case "flipped":
    case "peeked":
      if (event.face) stacks[event.cell]?.splice(-1, 1, learn(event.face, stacks[event.cell]?.at(-1)));
      break;
    case "swapped":
      stacks[event.cell]?.splice(-1, 1, known(event.gave));
      break;
    case "piled":
      stacks[event.cell]?.push(known(event.face));
      break;
    case "took":
      stacks[event.cell]?.pop();
      break;
    case "moved": {
      const moved = stacks[event.from]?.splice(0) ?? [];
      stacks[event.from]?.push(...(stacks[event.to]?.splice(0) ?? []));
      stacks[event.to]?.push(...moved);
      break;
    }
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
  const stacks = Array.from({ length: cellCount }, (): (Face | null)[] => [null]);
  for (const event of events) followBoard(stacks, event, (face) => face);
  return stacks.map((stack) => stack.at(-1) ?? null);
}
