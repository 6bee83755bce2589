"use client";

import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";

const FLIP_MS = 320;

interface FlipProps<Face> {
  /** Null for face down. */
  readonly face: Face | null;
  /** Tips it up, for the moment between a press and the server's answer. */
  readonly lifting?: boolean;
  readonly back: ReactNode;
  front(face: Face): ReactNode;
}

/** Something with two sides. Once it has turned down, nothing of its face is left in the page. */
export function Flip<Face extends string>({ face, lifting, back, front }: FlipProps<Face>): ReactNode {
  const [drawn, setDrawn] = useState(face);
  if (face !== null && face !== drawn) setDrawn(face);
  useEffect(() => {
    if (face !== null) return;
    const timer = setTimeout(() => setDrawn(null), FLIP_MS);
    return () => clearTimeout(timer);
  }, [face]);
  return (
    <span aria-hidden className="block size-full perspective-midrange">
      <span
        style={{ transitionDuration: `${FLIP_MS}ms` }}
        className={clsx(
          "relative block size-full transition-transform ease-out transform-3d motion-reduce:transition-none",
          face !== null ? "rotate-y-180" : lifting && "rotate-y-60",
        )}
      >
        <span className="absolute inset-0 backface-hidden">{back}</span>
        <span className="absolute inset-0 rotate-y-180 backface-hidden">{drawn !== null && front(drawn)}</span>
      </span>
    </span>
  );
}
