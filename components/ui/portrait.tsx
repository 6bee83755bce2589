import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Strength } from "@/games/bots/public";

// Each is drawn on a square of 48, which the frame crops to a circle. They keep their colours in both themes.

const INK = "#221c38";

function Eye({ x, y, r }: { x: number; y: number; r: number }): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="#fff" />
      <circle cx={x - r / 6} cy={y} r={r * 0.62} fill={INK} />
      <circle cx={x - r / 2.6} cy={y - r / 4} r={r / 5} fill="#fff" />
    </>
  );
}

const GOLDFISH = (
  <>
    <path d="M0 0h48v48H0Z" fill="#a9e2f3" />
    <path d="M31 26c3-6 8-10 13-9-2 6-2 12 0 18-5 1-10-3-13-9ZM17 16c3-6 9-7 13-6l-1 9Z" fill="#e8590c" />
    <ellipse cx={21} cy={26} rx={14} ry={11.5} fill="#ff922b" />
    <path d="M22 28c4-1 7 0 8 3-3 3-7 2-8-3Z" fill="#e8590c" />
    <Eye x={16} y={23} r={4.4} />
    <circle cx={9.5} cy={29.5} r={1.7} fill="#9c2f00" />
    <path d="M8 17a2 2 0 1 0 .1 0M13 8a2.6 2.6 0 1 0 .1 0" fill="#fff" opacity={0.8} />
  </>
);

const SQUIRREL = (
  <>
    <path d="M0 0h48v48H0Z" fill="#cdeab4" />
    <path d="M30 48c12-6 4-16 3-25-1-12 13-15 17-6v31Z" fill="#d98a45" />
    <path
      d="M10 20C8 13 9 8 11 5c4 3 7 7 7 11ZM32 20c2-7 1-12-1-15-4 3-7 7-7 11ZM10 48c0-16 22-16 22 0Z"
      fill="#8f4418"
    />
    <path d="M21 13c9 0 12 7 14 14 1 8-7 11-14 11S6 35 7 27c2-7 5-14 14-14Z" fill="#b85f24" />
    <ellipse cx={21} cy={32} rx={8.5} ry={6} fill="#ffe8cc" />
    <Eye x={15} y={23} r={3} />
    <Eye x={27} y={23} r={3} />
    <path d="M18.5 28h5L21 31Z" fill={INK} />
    <path d="M19 33h4v4h-4Z" fill="#fff" stroke="#8f4418" strokeWidth={0.7} />
  </>
);

const RAVEN = (
  <>
    <path d="M0 0h48v48H0Z" fill="#ffdf8e" />
    <path d="M16 48c3-8-1-14-1-22 0-9 6-14 13-14l7-4-1 5 6-1-3 5c4 8 2 19 8 31Z" fill="#2a2650" />
    <path d="M18 19C10 19 4 23 2 29l17 1Z" fill="#6f7396" />
    <path d="M4 29l15-3v6Z" fill="#4a4d72" />
    <Eye x={25} y={22} r={4} />
    <path d="M19 20l12-4v-2H20Z" fill="#2a2650" />
    <path d="M24 36l3 4 3-4 3 4 3-4" fill="none" stroke="#6957cf" strokeWidth={1.6} strokeLinejoin="round" />
  </>
);

const ELEPHANT = (
  <>
    <path d="M0 0h48v48H0Z" fill="#f8cfe0" />
    <path d="M17 15C5 6-2 20 3 31c3 6 10 6 14 0ZM31 15c12-9 19 5 14 16-3 6-10 6-14 0Z" fill="#7683a6" />
    <ellipse cx={24} cy={23} rx={11.5} ry={12.5} fill="#a3afcc" />
    <path d="M17 31c-2 3-3 6-2 9 3-2 4-4 5-7ZM31 31c2 3 3 6 2 9-3-2-4-4-5-7Z" fill="#fff" />
    <path d="M24 28v10c0 5 5 6 7 4" fill="none" stroke="#a3afcc" strokeWidth={7} strokeLinecap="round" />
    <path d="M22 31h4M22 35h4" stroke="#7683a6" strokeLinecap="round" />
    <Eye x={19} y={22} r={2.7} />
    <Eye x={29} y={22} r={2.7} />
    <path d="M18 12l-1-7 4 3 3-5 3 5 4-3-1 7Z" fill="#f2a33c" />
  </>
);

const PORTRAITS: Readonly<Record<Strength, ReactNode>> = {
  novice: GOLDFISH,
  casual: SQUIRREL,
  sharp: RAVEN,
  perfect: ELEPHANT,
};

/** A bot's face. Decoration: the name must stand beside it. */
export function Portrait({ strength, className = "size-9" }: { strength: Strength; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={clsx("inline-block shrink-0 rounded-full", className)}>
      {PORTRAITS[strength]}
    </svg>
  );
}
