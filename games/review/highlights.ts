import type { Game, Recollection, Step, Typed } from "../engine/game";
import type { Highlights, Miss, Remembered } from "./public";

interface HighlightsInProgress {
  noteRecollection(recollection: Recollection, when: Pick<Miss, "step" | "turn">): void;
  /** Call it after the step's recollections. */
  noteStep(before: unknown, step: Step<unknown, Typed>): void;
  finish(): Highlights[];
}

interface SeatCounts {
  best: Remembered | null;
  streak: number;
  mostInTurn: number;
  readonly chains: Highlights["chains"][number][];
  readonly levels: Highlights["levels"][number][];
  sinceMiss: number;
  inTurn: { readonly turn: number; readonly count: number };
  inLevel: { fromMemory: number; missed: number };
}

const newCounts = (): SeatCounts => ({
  best: null,
  streak: 0,
  mostInTurn: 0,
  chains: [],
  levels: [],
  sinceMiss: 0,
  inTurn: { turn: 0, count: 0 },
  inLevel: { fromMemory: 0, missed: 0 },
});

function countHit(seat: SeatCounts, hit: Remembered): void {
  if (hit.age > (seat.best?.age ?? -1)) seat.best = hit;
  seat.streak = Math.max(seat.streak, ++seat.sinceMiss);
  seat.inTurn = { turn: hit.turn, count: seat.inTurn.turn === hit.turn ? seat.inTurn.count + 1 : 1 };
  seat.mostInTurn = Math.max(seat.mostInTurn, seat.inTurn.count);
  seat.inLevel.fromMemory++;
}

export function followHighlights({ levels, review }: Game, seatCount: number): HighlightsInProgress {
  const seats = Array.from({ length: seatCount }, newCounts);
  const solo = seatCount === 1 ? seats[0] : undefined;
  return {
    noteRecollection({ seat: number, kind, ages, spots, face }, when) {
      const seat = seats[number];
      if (seat && kind === "memory") countHit(seat, { ...when, age: ages[0] ?? 0, spots, face });
      if (seat && kind === "missed") {
        seat.sinceMiss = 0;
        seat.inLevel.missed++;
      }
    },
    noteStep(before, { state, events }) {
      for (const { seat, ...chain } of events.flatMap(({ plain }) => review.chainsIn?.(plain) ?? [])) {
        seats[seat]?.chains.push(chain);
      }
      if (solo && levels && levels.cleared(state) > levels.cleared(before)) {
        solo.levels.push({ level: levels.cleared(state), ...solo.inLevel });
        solo.inLevel = { fromMemory: 0, missed: 0 };
      }
    },
    finish: () =>
      seats.map(({ best, streak, mostInTurn, chains, levels }) => ({ best, streak, mostInTurn, chains, levels })),
  };
}
