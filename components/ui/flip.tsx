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
  // Whatever has depth is a layer of its own to the browser, so those that lie face down have none.
  const hasDepth = drawn !== null || lifting;
  return (
    <span aria-hidden className={clsx("block size-full", hasDepth && "perspective-midrange")}>
      <span
        style={{ transitionDuration: `${FLIP_MS}ms` }}
        className={clsx(
          "relative block size-full transition-transform ease-out motion-reduce:transition-none",
          hasDepth && "transform-3d",
          face !== null ? "rotate-y-180" : lifting && "rotate-y-60",
        )}
      >
        <span className={clsx("absolute inset-0", hasDepth && "backface-hidden")}>{back}</span>
        {drawn !== null && <span className="absolute inset-0 rotate-y-180 backface-hidden">{front(drawn)}</span>}
      </span>
    </span>
  );
}
