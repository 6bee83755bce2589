import type { ReactNode } from "react";
import type { Face, ScoreBreakdown } from "@/games/platypus/public";
import { counted } from "../ui/words";
import { Tiles } from "./tile";

interface GroupsProps {
  readonly noun: string;
  readonly groups: readonly { readonly tiles: readonly Face[] }[];
  readonly points: number;
}

function Groups({ noun, groups, points }: GroupsProps): ReactNode {
  return (
    <div className="space-y-1">
      <p className="text-sm">
        {counted(groups.length, noun)}: <strong>{counted(points, "point")}</strong>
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
      <Groups noun="word pair" groups={breakdown.pairs} points={breakdown.pointsFromPairs} />
      <Groups noun="colour trio" groups={breakdown.trios} points={breakdown.pointsFromTrios} />
    </>
  );
}
