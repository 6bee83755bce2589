"use client";

import type { ReactNode } from "react";
import { AverageRatings } from "./average-ratings";
import { RealFigures } from "./real-figures";

/** What anybody who can see a variant learns of a version's playtests: no name and no comment. */
export function Evidence({ rulesetId }: { rulesetId: string }): ReactNode {
  return (
    <div key={rulesetId} className="space-y-3">
      <AverageRatings rulesetId={rulesetId} />
      <RealFigures rulesetId={rulesetId} />
    </div>
  );
}
