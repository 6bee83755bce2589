import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Face, ScoreBreakdown } from "@/games/platypus/public";
import { Tiles } from "./tile";

interface GroupsProps {
  readonly kind: "pairs" | "trios";
  readonly groups: readonly { readonly tiles: readonly Face[] }[];
  readonly points: number;
}

function Groups({ kind, groups, points }: GroupsProps): ReactNode {
  const t = useWords();
  return (
    <div className="space-y-1">
      <p className="text-sm">
        {t.rich(`platypus:breakdown.${kind}`, {
          count: groups.length,
          points,
          strong: (text) => <strong>{text}</strong>,
        })}
      </p>
      <div className="flex flex-wrap gap-x-2.5 gap-y-1">
        {groups.map(({ tiles }, index) => (
          <Tiles key={index} faces={tiles} className="w-9" />
        ))}
      </div>
    </div>
  );
}

/** How one score was made up. */
export function Breakdown({ breakdown }: { breakdown: Omit<ScoreBreakdown, "total"> }): ReactNode {
  return (
    <>
      <Groups kind="pairs" groups={breakdown.pairs} points={breakdown.pointsFromPairs} />
      <Groups kind="trios" groups={breakdown.trios} points={breakdown.pointsFromTrios} />
    </>
  );
}
