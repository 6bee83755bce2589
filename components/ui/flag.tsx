import type { ReactNode } from "react";

/** Marks a tile or card that was known and forgotten. */
export function Flag(): ReactNode {
  return (
    <span aria-hidden className="absolute inset-0 z-1 rounded-xl ring-4 ring-cue forced-colors:outline-4">
      <span className="absolute top-0 left-0 grid size-5 place-items-center rounded-br-lg bg-cue font-extrabold text-page">
        !
      </span>
    </span>
  );
}
