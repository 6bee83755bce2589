import type { ReactNode } from "react";
import type { Face } from "@/games/platypus/public";
import { TileBack, TileFace } from "./tile-art";

const FACE_UP: Readonly<Record<number, Face>> = { 1: "SWAP:red", 7: "STEAL:rainbow", 8: "SWAP:yellow" };
const CELLS = Array.from({ length: 12 }, (_, cell) => cell);

export function PlatypusPicture(): ReactNode {
  return (
    <span
      aria-hidden
      className="grid aspect-4/3 w-full grid-cols-4 content-center gap-[3%] rounded-[6%/8%] bg-felt p-[4%]"
    >
      {CELLS.map((cell) => (FACE_UP[cell] ? <TileFace key={cell} face={FACE_UP[cell]} /> : <TileBack key={cell} />))}
    </span>
  );
}
