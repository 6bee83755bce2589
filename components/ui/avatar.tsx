import { clsx } from "clsx";
import type { ReactNode } from "react";

// A small creature on a square of 48, put together from these parts. None suggests an age, a sex or a skin.

const BODIES = [
  "M7 48V30a17 17 0 0 1 34 0v18Z",
  "M8 48V9l9 7h14l9-7v39Z",
  "M8 48V24a7 7 0 1 1 10-8h12a7 7 0 1 1 10 8v24Z",
  "M5 48C5 26 16 20 24 7c8 13 19 19 19 41Z",
  "M8 48V20l4-9 6 5 6-8 6 8 6-5 4 9v28Z",
];
const EYES = ["M18 26v2M30 26v2", "M15 28q3-5 6 0M27 28q3-5 6 0", "M18 26v2M27 27h6"];
const MOUTHS = ["M19 34q5 5 10 0", "M20 34h8q0 5-4 5t-4-5", "M18 34q3 4 6 0 3 4 6 0", "M21 36q5 2 8-2"];

const hashOf = (name: string): number =>
  [...name].reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0) * 47) % 1_000_003, 7);

/** A face that follows from a player's name. Decoration: the name must stand beside it. */
export function Avatar({ name, className = "size-9" }: { name: string; className?: string }): ReactNode {
  const hash = hashOf(name);
  const hue = hash % 359;
  const pick = (parts: readonly string[]): string | undefined => parts[hash % parts.length];
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={clsx("inline-block shrink-0 rounded-full", className)}>
      <path d="M0 0h48v48H0Z" fill={`hsl(${(hue + 40) % 360} 80% 90%)`} />
      <path d={pick(BODIES)} fill={`hsl(${hue} 68% 66%)`} />
      <g fill="none" stroke="#221c38" strokeLinecap="round" strokeLinejoin="round">
        <path d={pick(EYES)} strokeWidth={3.2} />
        <path d={pick(MOUTHS)} strokeWidth={2.2} />
      </g>
    </svg>
  );
}
