import type { ReactNode } from "react";

const FUR = "#8a5632";
const DARK_FUR = "#5f3a22";
const BILL = "#f29b38";

/** A platypus seen from above, on a square of 100, to draw into a larger picture. Tiles use app/art/tile-back.svg. */
export function Platypus(): ReactNode {
  return (
    <g transform="translate(52 50) rotate(45) scale(.94)">
      <path
        d="M-20-38q-6 5-6 12M20-38q6 5 6 12M-31-32q-4 5-4 10M31-32q4 5 4 10"
        fill="none"
        stroke="#fff"
        strokeWidth={2.5}
        strokeLinecap="round"
        opacity={0.7}
      />
      <path
        d="M-12-3l-13-13-2 6-5 2 2 6ZM12-3l13-13 2 6 5 2-2 6ZM-10 13l-18 5 3 5v5l6 1ZM10 13l18 5-3 5v5l-6 1Z"
        fill={BILL}
        stroke={BILL}
        strokeWidth={2}
        strokeLinejoin="round"
      />
      <path d="M-7 20c-10 18-6 34 7 34s17-16 7-34Z" fill={DARK_FUR} />
      <path d="M-8 34 6 48M-3 29 9 41M8 34-6 48M3 29-9 41" stroke={FUR} strokeWidth={1.5} strokeLinecap="round" />
      <path d="M0-32c11 0 15 8 14 17 7 17 4 42-14 42S-21 2-14-15c-1-9 3-17 14-17Z" fill={FUR} />
      <path d="M-9-26c3-7-5-12-3-20 2-9 22-9 24 0 2 8-6 13-3 20-5 2-13 2-18 0Z" fill={BILL} />
      <path d="M-3-46v2M3-46v2" stroke={DARK_FUR} strokeWidth={2} strokeLinecap="round" />
      <path d="M-7-18v0M7-18v0" stroke="#fff" strokeWidth={8} strokeLinecap="round" />
      <path d="M-7-19v0M7-19v0" stroke="#221c38" strokeWidth={4.5} strokeLinecap="round" />
    </g>
  );
}
