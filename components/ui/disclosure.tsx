import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface DisclosureProps {
  readonly title: string;
  readonly badge?: string;
  /** How it starts. */
  readonly isOpen?: boolean;
  onToggle?(isOpen: boolean): void;
  readonly children: ReactNode;
}

export function Disclosure({ title, badge, isOpen, onToggle, children }: DisclosureProps): ReactNode {
  return (
    <details
      open={isOpen}
      onToggle={onToggle && (({ currentTarget }) => onToggle(currentTarget.open))}
      className="group rounded-2xl border border-line bg-card"
    >
      <summary className="flex min-h-11 list-none items-center justify-between rounded-2xl px-3 font-display text-lg font-semibold">
        {title}
        {badge && (
          <span className="mr-auto ml-2 rounded-full bg-accent px-2 font-sans text-sm font-bold text-on-accent">
            {badge}
          </span>
        )}
        <ChevronDown aria-hidden className="size-5 text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-3 px-3 pb-3">{children}</div>
    </details>
  );
}
