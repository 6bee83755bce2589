import type { ReactNode } from "react";
import type { Badge } from "@/games/progress/public";

/** Each badge's colour, and its sign as strokes on a square of 24. */
const ART: Readonly<Record<Badge, readonly [colour: string, sign: string]>> = {
  firstSpark: ["#d9730d", "M11 4q1 8 8 9-7 1-8 8-1-7-8-8 7-1 8-9ZM19 3v4M17 5h4"],
  onARoll: ["#cf2f36", "M15 6a6 6 0 1 0 .1 0ZM15 12l3-3M2 8h4M1 12h4M2 16h4"],
  longMemory: ["#1f66dd", "M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18"],
  sharpEye: ["#17804a", "M2 14q10-11 20 0-10 10-20 0ZM12 12a2 2 0 1 0 .1 0ZM12 2v3M5 4l1.5 2.5M19 4l-1.5 2.5"],
  mapmaker: ["#0e7f8c", "M4 20q0-6 6-4t3-4M15 3l6 6M21 3l-6 6M3 9l3-5 3 5Z"],
  noLuckNeeded: ["#6a4be0", "M6 6h12v12H6ZM9.5 9.5h.1M14.5 14.5h.1M2 22 22 2"],
  chainMaker: ["#b8338a", "M2 15h7v7H2ZM8.5 8.5h7v7h-7ZM15 2h7v7h-7Z"],
  comeback: ["#d9730d", "M2 9q5 14 10 9t7-14M14 7l5-4 3 6"],
  unbrokenThread: ["#cf2f36", "M6 3h10M6 21h10M7 7l8 2M7 11l8 2M7 15l8 2q7 2 6-4t1-6"],
  timeCapsule: ["#1f66dd", "M8 2h8M9 2v4Q4 8 4 14t8 8q8-2 8-8t-5-8V2M12 10v4l3 2"],
  flawless: ["#0e7f8c", "M7 4h10l5 6-10 11L2 10ZM2 10h20M12 4l-4 6 4 11 4-11Z"],
  ravensEqual: ["#3b3358", "M3 21 15 9M6 18Q4 5 21 3q0 6-3 9h-3l1 2q-4 5-10 4Z"],
};

const MEDAL =
  "M28 3.3a8 8 0 0 1 8 0l19 11a8 8 0 0 1 4 7v21.4a8 8 0 0 1-4 7l-19 11a8 8 0 0 1-8 0l-19-11a8 8 0 0 1-4-7V21.3a8 8 0 0 1 4-7Z";

/** Decoration: the badge's name must stand beside it. One that is not yet earned is an outline. */
export function BadgeArt({ badge, isEarned = true }: { badge: Badge; isEarned?: boolean }): ReactNode {
  const [colour, sign] = ART[badge];
  return (
    <svg aria-hidden viewBox="0 0 64 64" fill="none" strokeLinecap="round" strokeLinejoin="round" className="w-full">
      {isEarned ? (
        <path d={MEDAL} fill={colour} stroke="#fbc934" strokeWidth={4} />
      ) : (
        <path d={MEDAL} strokeWidth={2} strokeDasharray="3 5" className="stroke-edge" />
      )}
      <path
        d={sign}
        transform="translate(17 17) scale(1.25)"
        strokeWidth={2}
        className={isEarned ? "stroke-white" : "stroke-edge"}
      />
    </svg>
  );
}
