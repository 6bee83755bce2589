import type { ReactNode } from "react";

export function PlatypusPicture(): ReactNode {
  return <div aria-hidden className="aspect-4/3 w-full rounded-2xl bg-accent-soft" />;
}
