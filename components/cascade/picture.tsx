import type { ReactNode } from "react";
import { Sketch } from "./card";

const COLUMNS = [
  [null, "A", null],
  [null, null, null, "B"],
  ["A", null],
  [null, "*", "A"],
] as const;

export function CascadePicture(): ReactNode {
  return (
    <span aria-hidden className="grid aspect-4/3 w-full content-end rounded-[6%/8%] bg-felt p-[4%]">
      <Sketch columns={COLUMNS} className="w-full" />
    </span>
  );
}
