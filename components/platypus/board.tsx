// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of squares.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import type { ReactNode } from "react";
import { cellName, type Face } from "@/games/platypus/public";
import { Flag } from "../ui/flag";
import { Flip } from "../ui/flip";
import type { GridKeys } from "../ui/use-grid-keys";
import type { Scene } from "./scene";
import { Target, type Targeting } from "./target";
import { CountBadge, faceName, TileBack, TileFace } from "./tile";

interface BoardProps {
  readonly columns: number;
  readonly cells: Scene["cells"];
  /** Faces to show faintly, under `open` recall. */
  readonly remembered: readonly (Face | null)[];
  /** Cells whose reveal is on its way to the server. */
  readonly lifting: readonly number[];
  /** Cells that a review marks as forgotten. */
  readonly flagged?: readonly number[];
  readonly keys: GridKeys;
  targeting(cell: number): Targeting;
}

function describeCell({ height, face }: Scene["cells"][number], remembered: Face | null | undefined): string {
  if (height === 0) return "empty";
  const top = face ? faceName(face) : `face down${remembered ? `, seen as ${faceName(remembered)}` : ""}`;
  return height > 1 ? `${top}, stack of ${height}` : top;
}

function Back({ name, remembered }: { name: string; remembered: Face | null | undefined }): ReactNode {
  return (
    <>
      <TileBack label={remembered ? undefined : name} />
      {remembered && (
        <span className="absolute inset-[12%] opacity-75">
          <TileFace face={remembered} />
        </span>
      )}
    </>
  );
}

export function Board({ columns, cells, remembered, lifting, flagged = [], keys, targeting }: BoardProps): ReactNode {
  const rowStarts = Array.from({ length: cells.length / columns }, (_, row) => row * columns);

  function renderCell(content: Scene["cells"][number], cell: number): ReactNode {
    const { height, face } = content;
    const name = cellName(cell, columns);
    return (
      <div key={cell} role="gridcell" className="min-w-0 flex-1">
        <Target
          {...keys.cell(cell)}
          targeting={targeting(cell)}
          aria-label={`${name}, ${describeCell(content, remembered[cell])}${flagged.includes(cell) ? ", forgotten" : ""}`}
          data-place={`cell ${cell}`}
          className="w-full bg-ink/6"
        >
          {height > 1 && <span className="absolute inset-0 translate-0.75 rounded-[16%] bg-[#8f7ff0]" />}
          {height > 0 && (
            // A tile that leaves, or is covered, does not turn over.
            <Flip
              key={height}
              face={face}
              lifting={lifting.includes(cell)}
              back={<Back name={name} remembered={remembered[cell]} />}
              front={(shown) => <TileFace face={shown} />}
            />
          )}
          {flagged.includes(cell) && <Flag />}
          {height > 1 && <CountBadge count={height} />}
        </Target>
      </div>
    );
  }

  return (
    <div
      {...keys.grid}
      role="grid"
      aria-label="Board"
      // As large as leaves the hand and the prompt on the screen.
      style={{
        maxWidth: `calc(max(17rem, 100svh - var(--around) - var(--above, 0rem)) * ${columns / rowStarts.length})`,
      }}
      className="mx-auto space-y-1 rounded-2xl bg-felt p-1.5 [--around:19.5rem] sm:space-y-2 sm:p-3 md:[--around:13.5rem]"
    >
      {rowStarts.map((start) => (
        <div key={start} role="row" className="flex gap-1 sm:gap-2">
          {cells.slice(start, start + columns).map((content, column) => renderCell(content, start + column))}
        </div>
      ))}
    </div>
  );
}
