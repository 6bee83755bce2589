import type { Face, View } from "@/games/platypus/public";
import type { Sound } from "../match/audio/sounds";
import type { Cue, Presenter } from "../match/cues";
import { narrate } from "./narration";
import type { PlatypusEvent } from "./session";

/** A tile that travels across the table. `from` and `to` are values of `data-place`. */
export interface Flight {
  readonly from: string;
  readonly to: string;
  readonly face: Face | undefined;
  /** For a PEEK, the cell. Its tile stays there, and the board turns it up or only lifts it. */
  readonly peekAt?: number;
}

export const peekIn = (cues: readonly Cue<readonly Flight[]>[]): Flight | undefined =>
  cues.flatMap(({ motion = [] }) => motion).find(({ peekAt }) => peekAt !== undefined);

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
    case "peeked":
      return [{ from: `cell ${event.cell}`, to: `cell ${event.cell}`, face: event.face, peekAt: event.cell }];
    case "moved": {
      const out = { from: `cell ${event.from}`, to: `cell ${event.to}`, face: undefined };
      return event.isExchange ? [out, { ...out, from: out.to, to: out.from }] : [out];
    }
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

/** How many tiles the turn has already turned up. */
const revealsSoFar = (recent: readonly PlatypusEvent[]): number =>
  recent.length - 1 - recent.findLastIndex(({ type }) => type !== "revealed");

/** A turn's first tile stays up while the second is shown, so the second needs the longer look. */
function lookMs({ type }: PlatypusEvent, reveals: number): number {
  if (type === "revealed" || type === "flipped") return reveals > 0 ? 1600 : 800;
  if (type === "turnEnded") return 0;
  if (type === "peeked" || type === "moved") return 2200;
  return type === "passed" ? 600 : 1200;
}

function soundOf(event: PlatypusEvent, reveals: number): Sound | undefined {
  switch (event.type) {
    case "revealed":
    case "flipped":
      return { name: "flip", level: 2 * reveals };
    case "scored":
      return { name: "score", level: Math.max(0, Math.floor(event.points / 2) - 1) };
    case "stole":
      return { name: "steal" };
    case "passed":
      return { name: "pass" };
    case "lastRound":
      return { name: "warning" };
    default:
      return flightsOf(event, null).length > 0 ? { name: "slide" } : undefined;
  }
}

export const presenter: Presenter<View, PlatypusEvent, readonly Flight[]> = {
  cues(step, context) {
    const reveals = revealsSoFar(context.recent);
    return step.map((event) => ({
      ms: lookMs(event, reveals),
      narration: narrate(event, context),
      motion: flightsOf(event, context.match.you),
      sound: soundOf(event, reveals),
      gain: event.type === "scored" ? { seat: event.seat, points: event.points } : undefined,
    }));
  },

  withFacesOf(view, shown) {
    const turn = shown.slice(shown.findLastIndex(({ type }) => type === "turnEnded") + 1);
    const reveals = turn.flatMap((event) => (event.type === "revealed" || event.type === "flipped" ? [event] : []));
    const faceAt = (cell: number): Face | null => reveals.find((event) => event.cell === cell)?.face ?? null;
    return { ...view, cells: view.cells.map(({ height }, cell) => ({ height, face: faceAt(cell) })), final: null };
  },
};
