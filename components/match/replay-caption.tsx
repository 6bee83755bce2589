import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Cue, narrationOf } from "./cues";

export function ReplayCaption({ cues }: { cues: readonly Cue[] }): ReactNode {
  return (
    <p aria-live="polite" className="min-h-10 text-center text-sm leading-snug font-bold">
      {narrationOf(cues, useWords())}
    </p>
  );
}
