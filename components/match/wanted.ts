import type { ComponentProps } from "react";

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

/** For the mark inside a tile or card that a tutorial asks for. */
export const WANTED: ComponentProps<"span"> = {
  ref: bringIntoView,
  className:
    "pointer-events-none absolute -inset-0.5 z-1 rounded-xl border-4 border-dashed border-cue motion-safe:animate-pulse",
};
