"use client";

import type { ReactNode } from "react";
import type { Event, View } from "@/games/platypus/public";
import { subject } from "../match/names";
import { ReplayCaption } from "../match/replay-caption";
import { eventsIn, type ReplayProps } from "../match/replay-props";
import { useGridKeys } from "../ui/use-grid-keys";
import { Board } from "./board";
import { narrator } from "./narrate";
import { sceneBetween, turnedUp } from "./scene";
import { Tiles } from "./tile";

export function PlatypusReplay({ match, frames, step, eyes, flagged }: ReplayProps): ReactNode {
  const past = eventsIn<Event>(frames.slice(0, step + 1));
  const own = frames[step]?.view as View | null;
  const { columns } = match.view as View;
  const scene = own ?? sceneBetween(match.view as View, past, eventsIn<Event>(frames.slice(step + 1)), match.you);
  const keys = useGridKeys(columns, scene.cells.length);

  // With all faces up, those that lay face down are drawn faintly.
  const final = own?.final;
  const revealed = new Map(turnedUp(past).map(({ cell, face }) => [cell, face]));
  const cells = final
    ? scene.cells.map(({ height }, cell) => ({ height, face: revealed.get(cell) ?? null }))
    : scene.cells;
  // While the match runs, an old hand can be worked out only from a log that has kept its faces.
  const holder = own ? eyes : match.recall === "open" ? match.you : null;
  const hands = final?.hands ?? scene.seats.map((_, seat) => (seat === holder ? scene.hand : null));
  return (
    <>
      <Board
        columns={columns}
        cells={cells}
        remembered={final?.board.map((stack) => stack.at(-1) ?? null) ?? []}
        lifting={[]}
        flagged={flagged}
        keys={keys}
        targeting={() => ({ isTarget: false })}
      />
      <ReplayCaption events={eventsIn<Event>(frames.slice(step, step + 1))} narrate={narrator(match, columns)} />
      <div className="flex min-h-15 flex-wrap justify-between gap-x-4 gap-y-1">
        {hands.map(
          (hand, seat) =>
            hand && (
              <div key={seat}>
                <p className="text-xs font-bold text-muted">Hand: {subject(match, seat)}</p>
                <Tiles faces={hand} />
              </div>
            ),
        )}
      </div>
    </>
  );
}
