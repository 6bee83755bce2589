import type { ReactNode } from "react";
import { useWords } from "#words";
import { TimeLeft } from "./time-left";

interface PromptProps {
  readonly title: string;
  readonly text: string;
  /** The latest move, in words. A screen reader is told of it elsewhere. */
  readonly caption?: string;
  /** Stands above the rest. */
  readonly trouble: ReactNode;
  /** When the turn must end. */
  readonly deadline?: string | null;
  readonly children?: ReactNode;
}

/** Says whose turn it is and what can be done. On a phone it stays at the bottom, under the thumb. */
export function Prompt({ title, text, caption, trouble, deadline, children }: PromptProps): ReactNode {
  const t = useWords();
  return (
    <section
      aria-label={t("match:prompt")}
      // The page keeps the focus clear of the prompt, which must not make it scroll for the prompt's own buttons.
      className="**:-scroll-mb-32 short:**:scroll-mb-0 bottom-0 [@media(min-height:30rem)]:max-md:sticky z-10 -mx-3 min-h-29 space-y-2 rounded-t-2xl border border-line bg-card px-3 py-2 shadow-card sm:mx-0 sm:rounded-2xl md:min-h-36 md:p-4 short:mx-0 short:min-h-0 short:rounded-2xl short:px-3 short:py-2"
    >
      {trouble}
      {deadline && (
        <span className="float-right mt-1 mb-0 ml-2">
          <TimeLeft until={deadline} />
        </span>
      )}
      <div role="status" className="leading-snug">
        <h2 className="inline text-lg leading-snug md:block md:text-2xl short:inline short:text-lg">{title}</h2>{" "}
        <span className="text-sm text-muted md:text-base short:text-sm">{text}</span>
      </div>
      {caption && <p className="text-sm leading-snug font-bold md:text-base short:text-sm">{caption}</p>}
      {children}
    </section>
  );
}
