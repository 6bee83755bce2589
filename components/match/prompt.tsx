import type { ReactNode } from "react";

interface PromptProps {
  readonly title: string;
  readonly text: string;
  /** The latest move, in words. A screen reader is told of it elsewhere. */
  readonly caption?: string;
  /** Stands above the rest. */
  readonly trouble: ReactNode;
  readonly children?: ReactNode;
}

/** Says whose turn it is and what can be done. On a phone it stays at the bottom, under the thumb. */
export function Prompt({ title, text, caption, trouble, children }: PromptProps): ReactNode {
  return (
    <section
      aria-label="What to do"
      className="sticky bottom-0 z-10 -mx-3 min-h-29 space-y-2 rounded-t-2xl border border-line bg-card px-3 py-2 shadow-card sm:mx-0 sm:rounded-2xl md:static md:min-h-36 md:p-4"
    >
      {trouble}
      <div role="status" className="leading-snug">
        <h2 className="inline text-lg leading-snug md:block md:text-2xl">{title}</h2>{" "}
        <span className="text-sm text-muted md:text-base">{text}</span>
      </div>
      {caption && <p className="text-sm leading-snug font-bold md:text-base">{caption}</p>}
      {children}
    </section>
  );
}
