import { createMemory, type Trace } from "../../bots/memory";
import type { Seat } from "../../engine/game";
import { followBoard } from "../remember-board";
import type { Face } from "../tiles";
import type { Cell, Event, View } from "../types";

/** A top tile whose face the bot can see or recall. */
export interface Known {
  readonly cell: Cell;
  readonly face: Face;
  readonly isPublic: boolean;
}

export interface BoardMemory {
  follow(event: Event): void;
  /** The face-down top tiles that it recalls. */
  recall(view: View): Known[];
}

export function createBoardMemory(cellCount: number, seat: Seat, halfLife: number, seed: string): BoardMemory {
  const memory = createMemory<Face>(halfLife, seed);
  const stacks: (Trace<Face> | null)[][] = [];
  for (let cell = 0; cell < cellCount; cell++) stacks.push([null]);
  return {
    follow(event) {
      const isPublic = event.type !== "swapped" && event.type !== "peeked";
      followBoard(stacks, event, (face, earlier) => memory.see(face, isPublic, earlier));
      if (event.type !== "moved" || event.seat === seat) return;
      for (const cell of [event.from, event.to])
        stacks[cell] = (stacks[cell] ?? []).map((trace) => trace && memory.blur(trace));
    },
    recall(view) {
      const known: Known[] = [];
      stacks.forEach((stack, cell) => {
        const top = stack.at(-1);
        if (memory.recalls(top) && !view.cells[cell]?.face)
          known.push({ cell, face: top.face, isPublic: top.isPublic });
      });
      return known;
    },
  };
}
