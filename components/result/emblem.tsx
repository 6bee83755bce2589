import type { ReactNode } from "react";
import type { Mood } from "./verdict";

// Drawn on a square of 96. Like the tiles, emblems keep their colours in both themes.

const GOLD = "#fbc934";
const DEEP_GOLD = "#e09a12";

const DRAWINGS: Readonly<Record<Mood, ReactNode>> = {
  win: (
    <g>
      <path d="M27 22H13c0 16 6 24 18 25M69 22h14c0 16-6 24-18 25" fill="none" stroke={DEEP_GOLD} strokeWidth={6} />
      <path d="M42 56h12l3 20H39Z" fill={DEEP_GOLD} />
      <path d="M25 12h46v24c0 15-10 25-23 25S25 51 25 36Z" fill={GOLD} />
      <path d="M32 19v16c0 5 1 9 4 12" fill="none" stroke="#fff3c4" strokeWidth={3.5} />
      <path d="m50 21 3.5 9.5L63 34l-9.5 3.5L50 47l-3.5-9.5L37 34l9.5-3.5Z" fill="#fff" />
      <rect x={28} y={74} width={40} height={12} rx={4} fill={GOLD} />
    </g>
  ),
  tie: (
    <g>
      <rect x={9} y={26} width={42} height={46} rx={10} fill="#f2a33c" transform="rotate(-10 30 49)" />
      <rect x={45} y={26} width={42} height={46} rx={10} fill="#6a4be0" transform="rotate(10 66 49)" />
      <path d="M20 45l17-3M22 55l17-3M59 42l17 3M57 52l17 3" fill="none" stroke="#fff" strokeWidth={5} />
    </g>
  ),
  loss: (
    <g>
      <path d="M48 52V32" fill="none" stroke="#2f9e63" strokeWidth={4} />
      <path d="M48 38c-14 1-21-6-21-17 13-1 21 5 21 17Z" fill="#2f9e63" />
      <path d="M48 32c0-14 9-21 24-20 0 13-9 21-24 20Z" fill="#58c489" />
      <rect x={26} y={49} width={44} height={38} rx={10} fill="#6a4be0" />
      <path d="M39 63v2M57 63v2M41 73c4 4 10 4 14 0" fill="none" stroke="#fff" strokeWidth={4} />
    </g>
  ),
  watched: (
    <g>
      <path d="M28 14v70" fill="none" stroke="#8a8299" strokeWidth={5} />
      <path d="M31 17h48v36H31Z" fill="#ebe5ff" />
      <path d="M31 17h16v12H31ZM63 17h16v12H63ZM47 29h16v12H47ZM31 41h16v12H31ZM63 41h16v12H63Z" fill="#6a4be0" />
    </g>
  ),
};

export function Emblem({ mood, size, className }: { mood: Mood; size?: number; className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 96 96"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      {DRAWINGS[mood]}
    </svg>
  );
}
