import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

export interface Tab {
  readonly href: string;
  readonly label: string;
  readonly isCurrent: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-2">
      {tabs.map(({ href, label, isCurrent }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          scroll={false}
          aria-current={isCurrent ? "page" : undefined}
          className={clsx(
            "grid min-h-11 place-items-center rounded-full border px-4 font-bold",
            isCurrent
              ? "border-accent bg-accent text-on-accent forced-colors:outline-3"
              : "border-edge hover:bg-sunken",
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
