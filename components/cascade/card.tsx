import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Face } from "@/games/cascade/public";
import { ART } from "./art";

const CARD = "block size-full rounded-[14%/20%] shadow-[inset_0_-0.18em_0_rgb(0_0_0/0.25)] forced-color-adjust-none";

export function CardFace({ face, className }: { face: Face; className?: string }): ReactNode {
  const { background, ink, shape } = ART[face];
  return (
    <svg aria-hidden viewBox="-5 -4 34 34" className={clsx(CARD, className)} style={{ background }}>
      <path d={shape} fill={ink} fillRule="evenodd" />
    </svg>
  );
}

export function CardBack({ className }: { className?: string }): ReactNode {
  return <span aria-hidden className={clsx(CARD, "art-card-back", className)} />;
}

/** A small grid that is only there to be looked at. Columns have their bottom first, and null is face down. */
export function Sketch({
  columns,
  className,
}: {
  columns: readonly (readonly (Face | null)[])[];
  className: string;
}): ReactNode {
  return (
    <span aria-hidden className={clsx("flex items-end gap-[3%]", className)}>
      {columns.map((cards, column) => (
        <span key={column} className="flex min-w-0 flex-1 flex-col-reverse">
          {cards.map((face, row) => (
            <span key={row} className="mt-[8%] block aspect-3/2 min-h-0 overflow-hidden">
              {face ? <CardFace face={face} /> : <CardBack />}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}
