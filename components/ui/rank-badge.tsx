import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";

/** A place in a ranking. The first stands out. */
export function RankBadge({ rank }: { rank: number }): ReactNode {
  const t = useWords();
  return (
    <span
      className={clsx(
        "grid h-8 min-w-8 shrink-0 place-items-center rounded-full px-1.5 font-bold",
        rank === 1 ? "bg-warn-soft text-warn" : "bg-sunken",
      )}
    >
      {t.number(rank)}
    </span>
  );
}
