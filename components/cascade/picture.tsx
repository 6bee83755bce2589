import type { ReactNode } from "react";

export function CascadePicture(): ReactNode {
  return <span aria-hidden className="block aspect-4/3 w-full rounded-[6%/8%] art-cascade" />;
}
