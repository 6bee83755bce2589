import type { ReactNode } from "react";
import { useWords } from "#words";
import { MOST_STARS } from "@/games/progress/public";

const STAR = "m12 3 2.8 5.7 6.2 1-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2L3 9.7l6.2-1Z";

export function Stars({ count, className = "size-6" }: { count: number; className?: string }): ReactNode {
  const t = useWords();
  return (
    <span role="img" aria-label={t("progress:stars", { count, most: MOST_STARS })} className="flex shrink-0">
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg key={star} aria-hidden viewBox="0 0 24 24" strokeWidth={1.5} strokeLinejoin="round" className={className}>
          <path d={STAR} className={star < count ? "fill-[#fbc934] stroke-cue" : "fill-none stroke-edge"} />
        </svg>
      ))}
    </span>
  );
}
