import type { Face, View } from "@/games/platypus/public";
import type { Presenter } from "../match/cues";
import { narrate } from "./narration";
import type { PlatypusEvent } from "./session";

/** A tile that travels across the table. `from` and `to` are values of `data-place`. */
export interface Flight {
  readonly from: string;
  readonly to: string;
  readonly face: Face | undefined;
}

function flightsOf(event: PlatypusEvent, you: number | null): Flight[] {
  const handOf = (seat: number): string => (seat === you ? "hand" : `seat ${seat}`);
  const hand = handOf(event.seat);
  switch (event.type) {
    case "took":
      return [{ from: `cell ${event.cell}`, to: hand, face: event.face }];
    case "drew":
      return [{ from: `deck ${event.deck}`, to: hand, face: event.face }];
    case "piled":
      return [{ from: `deck ${event.deck}`, to: `cell ${event.cell}`, face: undefined }];
    case "stole":
      return [{ from: handOf(event.from), to: hand, face: event.face }];
    case "swapped":
      return [
        { from: `cell ${event.cell}`, to: hand, face: event.took },
        { from: hand, to: `cell ${event.cell}`, face: event.gave },
      ];
    case "scored":
      return [...event.cells.map((cell) => `cell ${cell}`), ...Array<string>(event.handCount).fill(hand)].map(
        (from, index) => ({ from, to: `seat ${event.seat}`, face: event.faces?.[index] }),
      );
    default:
      return [];
  }
}

/** A turn's first tile stays up while the second is shown, so the second needs the longer look. */
function lookMs({ type }: PlatypusEvent, previous: PlatypusEvent | undefined): number {
  if (type === "revealed" || type === "flipped") return previous?.type === "revealed" ? 2200 : 1000;
  if (type === "turnEnded") return 0;
  return type === "passed" ? 800 : 1800;
}

export const presenter: Presenter<View, PlatypusEvent, readonly Flight[]> = {
  cues: (step, context) =>
    step.map((event) => ({
      ms: lookMs(event, context.previous),
      narration: narrate(event, context),
      motion: flightsOf(event, context.match.you),
    })),

  withFacesOf(view, shown) {
    const turn = shown.slice(shown.findLastIndex(({ type }) => type === "turnEnded") + 1);
    const reveals = turn.flatMap((event) => (event.type === "revealed" || event.type === "flipped" ? [event] : []));
    const faceAt = (cell: number): Face | null => reveals.find((event) => event.cell === cell)?.face ?? null;
    return { ...view, cells: view.cells.map(({ height }, cell) => ({ height, face: faceAt(cell) })), final: null };
  },
};
