// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a grid of squares.
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus.

import { memo, type ReactNode, useMemo } from "react";
import { useWords } from "#words";
import type { Face } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import { WANTED } from "../match/wanted";
import { Flag } from "../ui/flag";
import { Flip } from "../ui/flip";
import { Target, type Targeting } from "./target";
import { faceName } from "./tile";
import { CountBadge, TileBack, TileFace } from "./tile-art";

interface StackProps {
  readonly name: string;
  readonly height: number;
  readonly face: Face | null;
  readonly remembered: Face | null;
  readonly isLifting: boolean;
}

interface CellProps extends StackProps, Omit<Targeting, "onPress"> {
  readonly cell: number;
  /** Tab stops here. */
  readonly isActive: boolean;
  readonly isFlagged: boolean;
  readonly isWanted: boolean;
  onPress(cell: number): void;
}

function describeTop(height: number, face: Face | null, remembered: Face | null): Message {
  if (height === 0) return message("platypus:cell.empty");
  if (face) return faceName(face);
  return remembered ? message("platypus:cell.seen", { tile: faceName(remembered) }) : message("platypus:cell.down");
}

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

/** It takes only plain values, so that a move draws again just the cells that it changes. */
export const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { cell, isTarget, isPicked, isActive, isFlagged, isWanted, onPress, ...stack } = props;
  const { name, height, face, remembered } = stack;
  const t = useWords();
  const label = useMemo(() => {
    const top = describeTop(height, face, remembered);
    return t("platypus:cell.label", { cell: name, top, height, forgotten: isFlagged ? "yes" : "no" });
  }, [t, name, height, face, remembered, isFlagged]);
  return (
    <div role="gridcell" className="min-w-0 flex-1">
      <Target
        data-cell={cell}
        tabIndex={isActive ? 0 : -1}
        targeting={{ isTarget, isPicked, onPress: () => onPress(cell) }}
        aria-label={label}
        aria-current={isWanted ? "step" : undefined}
        data-place={`cell ${cell}`}
        className="w-full bg-ink/6 forced-colors:border"
      >
        <Stack {...stack} />
        {isWanted && <span {...WANTED} />}
        {isFlagged && <Flag />}
        {height > 1 && <CountBadge count={height} />}
      </Target>
    </div>
  );
});
