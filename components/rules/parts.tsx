import type { ReactNode } from "react";
import { useWords } from "#words";

/** Marks a rule that is ours, where the game's source left a gap. */
export function Ruling({ children }: { children: ReactNode }): ReactNode {
  const t = useWords();
  return (
    <p className="border-l-4 border-accent pl-3 text-muted">
      <strong className="text-accent">{t("rules:ruling")}</strong> {children}
    </p>
  );
}

export function Figure({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <figure className="space-y-2 rounded-2xl bg-sunken p-3">
      <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2">{children}</div>
      <figcaption className="text-center text-sm text-muted">{caption}</figcaption>
    </figure>
  );
}

/** For a `<b>` in a message. */
export const bold = (text: ReactNode): ReactNode => <strong>{text}</strong>;
