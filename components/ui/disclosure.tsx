import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="group rounded-2xl border border-line bg-card">
      <summary className="flex min-h-11 list-none items-center justify-between rounded-2xl px-3 font-display text-lg font-semibold">
        {title}
        <ChevronDown aria-hidden className="size-5 text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-3 px-3 pb-3">{children}</div>
    </details>
  );
}
