import type { ReactNode } from "react";

/** Something to read off one screen for another. */
export function BigCode({ children }: { children: ReactNode }): ReactNode {
  return (
    <p translate="no" className="rounded-2xl bg-sunken p-2 text-center font-mono text-3xl font-bold tracking-widest">
      {children}
    </p>
  );
}
