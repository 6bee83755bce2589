import type { ReactNode } from "react";

const COLOURS = ["#cf2f36", "#fbc934", "#2f9e63", "#4d8df5", "#f2a33c", "#9180f0"];
const PIECES = Array.from({ length: 48 }, (_, piece) => piece);

function toss(piece: HTMLElement | null): void {
  const across = (Math.random() - 0.5) * Math.min(innerWidth, 900);
  const spin = (Math.random() - 0.5) * 1400;
  const at = (x: number, y: number, turn: number): string => `translate(${x}px, ${y}px) rotate(${turn}deg)`;
  piece?.animate(
    [
      { transform: at(0, 0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: at(across * 0.8, 40 - Math.random() * 170, spin / 3), opacity: 1, offset: 0.25, easing: "ease-in" },
      { opacity: 1, offset: 0.8 },
      { transform: at(across * 1.2, 380 + Math.random() * 200, spin), opacity: 0 },
    ],
    { duration: 1700 + Math.random() * 1100 },
  );
}

/** One burst, when it is first drawn. */
export function Confetti(): ReactNode {
  return (
    <div
      aria-hidden
      data-decoration
      className="pointer-events-none fixed inset-0 z-30 overflow-clip motion-reduce:hidden"
    >
      {PIECES.map((piece) => (
        <span
          key={piece}
          ref={toss}
          style={{ background: COLOURS[piece % COLOURS.length] }}
          className="absolute top-36 left-1/2 h-3.5 w-2.5 rounded-sm opacity-0"
        />
      ))}
    </div>
  );
}
