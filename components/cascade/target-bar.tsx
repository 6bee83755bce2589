import type { ReactNode } from "react";

/** How near a score is to its target. Decoration: both numbers stand beside it. */
export function TargetBar({ points, target }: { points: number; target: number }): ReactNode {
  return (
    <span aria-hidden className="block h-2 grow overflow-hidden rounded-full bg-ink/10 forced-colors:border">
      <span
        style={{ width: `${Math.min(100, (100 * points) / target)}%` }}
        className="block h-full rounded-full bg-good forced-colors:bg-[CanvasText] forced-colors:forced-color-adjust-none motion-safe:transition-all"
      />
    </span>
  );
}
