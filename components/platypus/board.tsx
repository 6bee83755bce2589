// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of squares.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import { memo, type ReactNode } from "react";
import { useWords } from "#words";
import { cellName, type Face, type View } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import { WANTED } from "../match/wanted";
import { Flag } from "../ui/flag";
import { Flip } from "../ui/flip";
import type { GridKeys } from "../ui/use-grid-keys";
import { Target, type Targeting } from "./target";
import { faceName } from "./tile";
import { CountBadge, TileBack, TileFace } from "./tile-art";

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

function describeTop({ height, face }: View["cells"][number], remembered: Face | null | undefined): Message {
  if (height === 0) return message("platypus:cell.empty");
  if (face) return faceName(face);
  return remembered ? message("platypus:cell.seen", { tile: faceName(remembered) }) : message("platypus:cell.down");
}

interface StackProps {
  readonly name: string;
  readonly height: number;
  readonly face: Face | null;
  readonly remembered: Face | null | undefined;
  readonly isLifting: boolean;
}

/** The tiles of one cell. A move changes few cells, so the others are not drawn again. */
const Stack = memo(function Stack({ name, height, face, remembered, isLifting }: StackProps): ReactNode {
  const back = (
    <>
      <TileBack label={remembered ? undefined : name} />
      {remembered && (
        <span className="absolute inset-[12%] opacity-75">
          <TileFace face={remembered} />
        </span>
      )}
    </>
  );
  return (
    <>
      {height > 1 && (
        <span className="absolute inset-0 translate-0.75 rounded-[16%] bg-[#5fa8a8] forced-color-adjust-none" />
      )}
      {height > 0 && (
        // A tile that leaves, or is covered, does not turn over.
        <Flip key={height} face={face} lifting={isLifting} back={back} front={(shown) => <TileFace face={shown} />} />
      )}
    </>
  );
});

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

  function renderCell(content: View["cells"][number], cell: number): ReactNode {
    const { height, face } = content;
    const name = cellName(cell, columns);
    return (
      <div key={cell} role="gridcell" className="min-w-0 flex-1">
        <Target
          {...keys.cell(cell)}
          targeting={targeting(cell)}
          aria-label={t("platypus:cell.label", {
            cell: name,
            top: describeTop(content, remembered[cell]),
            height,
            forgotten: flagged.includes(cell) ? "yes" : "no",
          })}
          aria-current={cell === wanted ? "step" : undefined}
          data-place={`cell ${cell}`}
          className="w-full bg-ink/6 forced-colors:border"
        >
          <Stack
            name={name}
            height={height}
            face={face}
            remembered={remembered[cell]}
            isLifting={lifting.includes(cell)}
          />
          {cell === wanted && <span {...WANTED} />}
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
