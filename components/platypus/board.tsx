// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of squares.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import type { ReactNode } from "react";
import { useWords } from "#words";
import { cellName, type Face, type View } from "@/games/platypus/public";
import type { GridKeys } from "../ui/use-grid-keys";
import { useStableCallback } from "../ui/use-stable-callback";
import { Cell } from "./cell";
import type { Targeting } from "./target";

interface BoardProps {
  readonly columns: number;
  readonly cells: View["cells"];
  /** Faces to show faintly, under `open` recall. */
  readonly remembered: readonly (Face | null)[];
  /** Cells whose reveal is on its way to the server. */
  readonly lifting: readonly number[];
  /** Cells that a review marks as forgotten. */
  readonly flagged?: readonly number[];
  /** The cell that a tutorial asks for. */
  readonly wanted?: number;
  readonly keys: GridKeys;
  targeting(cell: number): Targeting;
}

export function Board({
  columns,
  cells,
  remembered,
  lifting,
  flagged = [],
  wanted,
  keys,
  targeting,
}: BoardProps): ReactNode {
  const t = useWords();
  const rowStarts = Array.from({ length: cells.length / columns }, (_, row) => row * columns);

  const press = useStableCallback((cell: number) => targeting(cell).onPress?.());

  function renderCell({ height, face }: View["cells"][number], cell: number): ReactNode {
    const { isTarget, isPicked } = targeting(cell);
    return (
      <Cell
        key={cell}
        cell={cell}
        name={cellName(cell, columns)}
        height={height}
        face={face}
        remembered={remembered[cell] ?? null}
        isTarget={isTarget}
        isPicked={isPicked}
        isActive={cell === keys.active}
        isLifting={lifting.includes(cell)}
        isFlagged={flagged.includes(cell)}
        isWanted={cell === wanted}
        onPress={press}
      />
    );
  }

  return (
    <div
      {...keys.grid}
      role="grid"
      aria-label={t("platypus:board")}
      // As large as leaves the hand and the prompt on the screen.
      style={{
        maxWidth: `calc(max(var(--least), 100svh - var(--around) - var(--above, 0rem) - var(--strip, 0rem)) * ${columns / rowStarts.length})`,
      }}
      className="mx-auto space-y-1 playmat playmat-river p-2 [--around:19.5rem] [--least:17rem] sm:space-y-2 sm:p-3 md:[--around:12.75rem] forced-colors:outline short:space-y-1 short:p-1.5 short:[--around:1rem] short:[--least:9rem]"
    >
      {rowStarts.map((start) => (
        <div key={start} role="row" className="flex gap-1 sm:gap-2 short:gap-1">
          {cells.slice(start, start + columns).map((content, column) => renderCell(content, start + column))}
        </div>
      ))}
    </div>
  );
}
